import { cellAt } from '../state/body';
import { destination, isSolid } from '../move/collision';
import type { Heading } from '../state/direction';
import { BODY, neighbor, NOWHERE, randomFreeCell, WALL } from '../state/grid';
import type { CellIndex, Game, GameState, Snake } from '../state/state';

/** Bounds the search on a board where hardly any cell will do. */
const MOST_CANDIDATES = 400;

/** The snakes that one player steers. */
export const snakesOf = (game: Game, seat: number): Snake[] =>
  game.snakes.filter((snake) => snake.seat === seat);

/** The cells one move away, whatever is on them. */
export const neighborsOf = (game: Game, cell: CellIndex): CellIndex[] =>
  [0, 1, 2, 3].map((heading) => neighbor(game, cell, heading)).filter((next) => next >= 0);

/** Whether a snake could move that way if all the others stood still. */
export function isWayClear(game: Game, snake: Snake, heading: Heading): boolean {
  const target = destination(game, cellAt(snake, 0), heading);
  if (target < 0 || game.grid[target]! & WALL) return false;
  const followsTail = !snake.coil && target === cellAt(snake, snake.size - 1);
  return !isSolid(game, target, (game.grid[target]! & BODY) - +followsTail);
}

/** A random free cell that is more than two moves from every head and that `suits`, or `NOWHERE`. */
export function cellAwayFromHeads(
  game: GameState,
  suits: (cell: CellIndex) => boolean = () => true,
): CellIndex {
  const near = new Set(
    game.snakes
      .flatMap((snake) => (snake.lives ? neighborsOf(game, cellAt(snake, 0)) : []))
      .flatMap((cell) => [cell, ...neighborsOf(game, cell)]),
  );
  let cell = randomFreeCell(game);
  for (let left = Math.min(game.free, MOST_CANDIDATES); left > 0; left--) {
    if (!near.has(cell) && suits(cell)) return cell;
    cell = game.grid.indexOf(0, cell + 1);
    if (cell < 0) cell = game.grid.indexOf(0);
  }
  return NOWHERE;
}
