import { canTurn, cellAt, type CellIndex, destination, type Heading, ITEM, lengthOf } from '../board';
import type { Game } from '../index';

/**
 * Games that arrive as a fresh copy on every move can take turns, this many at once, and keep their plans.
 */
const RECENT_PLANS = 8;

/** Turns that were worked out ahead, and the position that they start from. */
interface Plan {
  readonly tick: number;
  readonly turns: readonly Heading[];
  /** The body from tail to head, then the cells that the turns lead to. */
  readonly track: Int32Array;
  readonly size: number;
  readonly length: number;
  readonly surroundings: string;
  /** The cell of the item that it leads to, if any. */
  readonly goal: CellIndex | undefined;
}

/** The last move on which a game was known to be on its plan. */
interface Progress {
  readonly plan: Plan;
  tick: number;
}

const surroundingsOf = ({ width, height, wraps, wallCount, portals, snakes, items, rules }: Game): string =>
  [
    width,
    height,
    wraps,
    wallCount,
    portals.size,
    snakes.length,
    rules.modes.length,
    items.map(({ cell }) => cell),
  ].join();

/** The test that takes constant time: the head is where the plan has it, and the goal is still there. */
function isOnTrack(game: Game, { tick, turns, track, size, goal }: Plan): boolean {
  const snake = game.snakes[0]!;
  const moves = game.tick - tick;
  return (
    moves >= 0 &&
    moves < turns.length &&
    cellAt(snake, 0) === track[size - 1 + moves] &&
    canTurn(snake, turns[moves]!) &&
    (goal === undefined || !!(game.grid[goal]! & ITEM))
  );
}

/**
 * The full test, for a game that the bot has not watched move by move. It costs less than a copy of the
 * game.
 */
function matches(game: Game, plan: Plan): boolean {
  if (!isOnTrack(game, plan)) return false;
  const snake = game.snakes[0]!;
  const moves = game.tick - plan.tick;
  if (lengthOf(snake) !== plan.length || snake.size !== Math.min(plan.size + moves, plan.length))
    return false;
  for (let index = 1; index < snake.size; index++) {
    if (cellAt(snake, index) !== plan.track[plan.size - 1 + moves - index]) return false;
  }
  return surroundingsOf(game) === plan.surroundings;
}

/** Remembers routes for games of one player, and hands out their turns only while they still hold. */
export class Plans {
  readonly #progress = new WeakMap<Game, Progress>();
  #recent: Plan[] = [];

  /** The planned turn for this position, if there is one. */
  next(game: Game): Heading | undefined {
    const progress = this.#progress.get(game);
    // A move without events changes no wall and no length, so the head alone tells whether it went to plan.
    const watched =
      progress && (game.tick === progress.tick || (game.tick === progress.tick + 1 && !game.events.length));
    if (watched && isOnTrack(game, progress.plan)) {
      progress.tick = game.tick;
      return progress.plan.turns[game.tick - progress.plan.tick];
    }
    const plan = this.#recent.find((recent) => matches(game, recent));
    if (!plan) return;
    this.#follow(game, plan);
    return plan.turns[game.tick - plan.tick];
  }

  add(game: Game, turns: readonly Heading[]): void {
    const snake = game.snakes[0]!;
    const { size } = snake;
    const track = new Int32Array(size + turns.length);
    for (let index = 0; index < size; index++) track[size - 1 - index] = cellAt(snake, index);
    turns.forEach((turn, move) => (track[size + move] = destination(game, track[size + move - 1]!, turn)));
    const end = track.at(-1)!;
    const goal = game.grid[end]! & ITEM ? end : undefined;
    const surroundings = surroundingsOf(game);
    this.#follow(game, { tick: game.tick, turns, track, size, length: lengthOf(snake), surroundings, goal });
  }

  #follow(game: Game, plan: Plan): void {
    this.#progress.set(game, { plan, tick: game.tick });
    if (this.#recent[0] === plan) return;
    this.#recent = [plan, ...this.#recent.filter((other) => other !== plan)].slice(0, RECENT_PLANS);
  }
}
