import { canTurn, cellAt, type CellIndex, type Heading, ITEM, lengthOf, neighbor } from '../board';
import type { Game } from '../index';
import { itemsOf } from './signature';

/**
 * Games that arrive as a fresh copy on every move can take turns, this many at once, and keep their itineraries.
 */
const MOST_RECENT = 8;

/** Turns that were worked out ahead, and the position that they start from. */
interface Itinerary {
  readonly tick: number;
  readonly turns: readonly Heading[];
  /** The body from tail to head, then the cells that the turns lead to. */
  readonly cells: Int32Array;
  readonly size: number;
  readonly length: number;
  readonly surroundings: string;
  /** The cell of the item that it leads to, if any. */
  readonly goal: CellIndex | undefined;
}

/** The last move on which a game was known to be on its itinerary. */
interface Progress {
  readonly itinerary: Itinerary;
  tick: number;
}

const surroundingsOf = (game: Game): string =>
  [game.width, game.height, game.wraps, game.wallCount, game.portals.size, itemsOf(game)].join();

/** The test that takes constant time: the head is where the itinerary has it, and the goal is still there. */
function isOnCourse(game: Game, { tick, turns, cells, size, goal }: Itinerary): boolean {
  const snake = game.snakes[0]!;
  const moves = game.tick - tick;
  return (
    moves >= 0 &&
    moves < turns.length &&
    cellAt(snake, 0) === cells[size - 1 + moves] &&
    canTurn(snake, turns[moves]!) &&
    (goal === undefined || !!(game.grid[goal]! & ITEM))
  );
}

/**
 * The full test, for a game that the bot has not watched move by move. It costs less than a copy of the
 * game.
 */
function matches(game: Game, itinerary: Itinerary): boolean {
  if (!isOnCourse(game, itinerary)) return false;
  const snake = game.snakes[0]!;
  const moves = game.tick - itinerary.tick;
  if (
    lengthOf(snake) !== itinerary.length ||
    snake.size !== Math.min(itinerary.size + moves, itinerary.length)
  )
    return false;
  for (let index = 1; index < snake.size; index++) {
    if (cellAt(snake, index) !== itinerary.cells[itinerary.size - 1 + moves - index]) return false;
  }
  return surroundingsOf(game) === itinerary.surroundings;
}

/** Remembers routes for plain games of one player, and hands out their turns only while they still hold. */
export class Itineraries {
  readonly #progress = new WeakMap<Game, Progress>();
  #recent: Itinerary[] = [];

  /** The turn that was worked out for this position, if there is one. */
  next(game: Game): Heading | undefined {
    const progress = this.#progress.get(game);
    // A move without events changes no wall and no length, so the head alone tells whether it kept its course.
    const watched =
      progress && (game.tick === progress.tick || (game.tick === progress.tick + 1 && !game.events.length));
    if (watched && isOnCourse(game, progress.itinerary)) {
      progress.tick = game.tick;
      return progress.itinerary.turns[game.tick - progress.itinerary.tick];
    }
    const itinerary = this.#recent.find((recent) => matches(game, recent));
    if (!itinerary) return;
    this.#follow(game, itinerary);
    return itinerary.turns[game.tick - itinerary.tick];
  }

  add(game: Game, turns: readonly Heading[]): void {
    const snake = game.snakes[0]!;
    const { size } = snake;
    const cells = new Int32Array(size + turns.length);
    for (let index = 0; index < size; index++) cells[size - 1 - index] = cellAt(snake, index);
    turns.forEach((turn, move) => (cells[size + move] = neighbor(game, cells[size + move - 1]!, turn)));
    const end = cells.at(-1)!;
    const goal = game.grid[end]! & ITEM ? end : undefined;
    const surroundings = surroundingsOf(game);
    this.#follow(game, { tick: game.tick, turns, cells, size, length: lengthOf(snake), surroundings, goal });
  }

  #follow(game: Game, itinerary: Itinerary): void {
    this.#progress.set(game, { itinerary, tick: game.tick });
    if (this.#recent[0] === itinerary) return;
    this.#recent = [itinerary, ...this.#recent.filter((other) => other !== itinerary)].slice(0, MOST_RECENT);
  }
}
