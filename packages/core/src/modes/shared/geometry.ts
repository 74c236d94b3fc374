// Straight lines across the board: they go round a wrapping edge, and take no notice of walls or portals.
import { type CellIndex, cellOf, type Game, indexOf, NOWHERE } from '../../board';
import type { Cell } from '../../rules/rules';

function shortest(gap: number, side: number, wraps: boolean): number {
  return wraps && 2 * Math.abs(gap) > side ? gap - Math.sign(gap) * side : gap;
}

/** How far `to` lies to the right of `from`, and below it. */
export function offsetBetween(game: Game, from: CellIndex, to: CellIndex): Cell {
  const start = cellOf(game, from);
  const end = cellOf(game, to);
  return {
    x: shortest(end.x - start.x, game.width, game.wraps),
    y: shortest(end.y - start.y, game.height, game.wraps),
  };
}

/** The number of moves between two cells on an empty board. */
export function distanceBetween(game: Game, from: CellIndex, to: CellIndex): number {
  const { x, y } = offsetBetween(game, from, to);
  return Math.abs(x) + Math.abs(y);
}

/** The cell one step or none along each axis from `from`, or `NOWHERE` beyond a solid edge. */
export function shifted(game: Game, from: CellIndex, right: number, down: number): CellIndex {
  const { width, height, wraps } = game;
  const start = cellOf(game, from);
  const x = start.x + right;
  const y = start.y + down;
  if (!wraps && (x < 0 || x >= width || y < 0 || y >= height)) return NOWHERE;
  return indexOf(game, { x: (x + width) % width, y: (y + height) % height });
}
