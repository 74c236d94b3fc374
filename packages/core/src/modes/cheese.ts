import type { Mode } from '../rules/mode';

/** The body is solid only on every other cell of the board, like a chessboard; a head can cross the holes. */
export const cheese: Mode = {
  name: 'cheese',
  isHole: ({ width }, cell) => ((cell % width) + Math.floor(cell / width)) % 2 === 1,
};
