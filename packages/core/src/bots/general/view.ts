import {
  canTurn,
  cellAt,
  type CellIndex,
  destination,
  type Heading,
  isHole,
  itemAt,
  lengthOf,
  opposite,
  type Snake,
  snakesOf,
  WALL,
} from '../../board';
import type { Game } from '../../index';

/** The opening time of a cell that is never to be entered. */
export const NEVER = 1e9;

export const HEADINGS: readonly Heading[] = [0, 1, 2, 3];

/** A position as one seat sees it: the real one, or one that it imagines. */
export interface View {
  readonly game: Game;
  /** The snakes that one turn steers. */
  readonly team: readonly Snake[];
  /** One per snake of the team. */
  readonly heads: readonly CellIndex[];
  /** The turns that the team may take next. */
  readonly turns: readonly Heading[];
  /** The first move on which the body will have left each cell, or 0 if it is clear. The next move is 1. */
  readonly opens: Int32Array;
}

/** Fills `opens` as it will be after `moves` moves, on the last of which the seat's snakes grow. */
function markBodies(opens: Int32Array, game: Game, seat: number, moves: number, growth: number): void {
  opens.fill(0);
  for (const snake of game.snakes) {
    const headOpens = snake.lives ? lengthOf(snake) - moves + (snake.seat === seat ? growth : 0) : 0;
    for (let index = Math.min(snake.size, headOpens) - 1; index >= 0; index--) {
      opens[cellAt(snake, index)] = headOpens - index;
    }
  }
}

/** The game as it stands. The view keeps `opens`, and writes over it. */
export function look(game: Game, seat: number, opens: Int32Array): View {
  const team = snakesOf(game, seat);
  markBodies(opens, game, seat, 0, 0);
  return {
    game,
    team,
    heads: team.map((snake) => cellAt(snake, 0)),
    turns: HEADINGS.filter((turn) => team.every((snake) => canTurn(snake, (turn + snake.spin) & 3))),
    opens,
  };
}

/** Where a turn takes each head of the team. */
export const headsAfter = ({ game, team }: View, heads: readonly CellIndex[], turn: Heading): CellIndex[] =>
  team.map(({ spin }, member) => destination(game, heads[member]!, (turn + spin) & 3));

/** Whether a mode may send a head somewhere other than the next cell. */
export const hasJumps = ({ rules }: Game): boolean => rules.modes.some((mode) => mode.route);

/** Whether a mode may do more on a meal than let the snake grow. */
export const mealsMayChange = ({ rules }: Game): boolean => rules.modes.some((mode) => mode.onEat);

/** An item that has been eaten sends no head anywhere. */
const withoutItemsAt = (game: Game, cells: readonly CellIndex[]): Game =>
  Object.create(game, { items: { value: game.items.filter(({ cell }) => !cells.includes(cell)) } }) as Game;

/** The position after the team has taken `route`, and eaten whatever lies at its end. */
export function imagine(view: View, route: readonly Heading[], opens: Int32Array): View {
  const { game, team } = view;
  let { heads } = view;
  const trail = route.map((turn) => (heads = headsAfter(view, heads, turn)));
  const growth = heads.reduce((sum, head) => sum + (itemAt(game, head)?.growth ?? 0), 0);
  markBodies(opens, game, team[0]!.seat, route.length, growth);
  trail.forEach((cells, index) => {
    const age = route.length - 1 - index;
    team.forEach((snake, member) => (opens[cells[member]!] = Math.max(lengthOf(snake) + growth - age, 0)));
  });
  const turns = HEADINGS.filter((turn) => turn !== opposite(route.at(-1)!));
  return { game: hasJumps(game) ? withoutItemsAt(game, heads) : game, team, heads, turns, opens };
}

/** The first move on which a head may enter `cell`, which may lie beyond an edge. */
export function opening({ game, opens }: View, cell: CellIndex): number {
  if (cell < 0 || game.grid[cell]! & WALL) return NEVER;
  const move = opens[cell]!;
  return move && isHole(game, cell) ? 0 : move;
}

export const isHarmful = (game: Game, cell: CellIndex): boolean => itemAt(game, cell)?.tone === 'danger';

export const harms = (view: View, turn: Heading): boolean =>
  headsAfter(view, view.heads, turn).some((cell) => isHarmful(view.game, cell));

/** The turns that do not crash at once, unless another snake gets in the way. */
export const clearTurns = (view: View): Heading[] =>
  view.turns.filter((turn) =>
    headsAfter(view, view.heads, turn).every(
      (cell, member, cells) =>
        opening(view, cell) <= 1 && cells.indexOf(cell) === member && !view.heads.includes(cell),
    ),
  );
