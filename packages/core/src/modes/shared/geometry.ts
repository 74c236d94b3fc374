// Straight lines across the board: they go round a wrapping edge, and take no notice of walls or portals.
import { type CellIndex, cellOf, type Game, indexOf, NOWHERE } from '../../board';
import type { Cell } from '../../rules/rules';

function shortest(gap: number, side: number, wraps: boolean): number {
  return wraps && 2 * Math.abs(gap) > side ? gap - Math.sign(gap) * side : gap;
}

const columnsBetween = ({ width, wraps }: Game, from: CellIndex, to: CellIndex): number =>
  shortest((to % width) - (from % width), width, wraps);

const rowsBetween = ({ width, height, wraps }: Game, from: CellIndex, to: CellIndex): number =>
  shortest(Math.floor(to / width) - Math.floor(from / width), height, wraps);

/** How far `to` lies to the right of `from`, and below it. */
export const offsetBetween = (game: Game, from: CellIndex, to: CellIndex): Cell => ({
  x: columnsBetween(game, from, to),
  y: rowsBetween(game, from, to),
});

/** The number of moves between two cells on an empty board. */
export const distanceBetween = (game: Game, from: CellIndex, to: CellIndex): number =>
  Math.abs(columnsBetween(game, from, to)) + Math.abs(rowsBetween(game, from, to));

/** Whether two cells are at most `range` apart along each axis. */
export const isWithin = (game: Game, range: number, from: CellIndex, to: CellIndex): boolean =>
  Math.abs(columnsBetween(game, from, to)) <= range && Math.abs(rowsBetween(game, from, to)) <= range;

/** The cell one step or none along each axis from `from`, or `NOWHERE` beyond a solid edge. */
export function shifted(game: Game, from: CellIndex, right: number, down: number): CellIndex {
  const { width, height, wraps } = game;
  const start = cellOf(game, from);
  const x = start.x + right;
  const y = start.y + down;
  if (!wraps && (x < 0 || x >= width || y < 0 || y >= height)) return NOWHERE;
  return indexOf(game, { x: (x + width) % width, y: (y + height) % height });
}
