// The one-way lattice is Twan van Laarhoven's idea: https://github.com/twanvl/snake
import { type CellIndex, NOWHERE } from '../../board';

/**
 * One-way streets over an open board. Rows and columns run in alternate directions, so a cell has at most
 * two exits, and shares them with one other cell, its sibling.
 *
 *     ┌←┐←┌←┐    Taking `AROUND` at every cell circles a 2 × 2 block;
 *     └→┘→└→┘    `ACROSS` leads into the next block.
 *
 * On a side of odd length the last line is left over, and the street beside it dips into it, two cells at a time.
 */
export interface Lattice {
  readonly width: number;
  readonly height: number;
  /** Puts the leftover column on the left. */
  readonly mirrorX: boolean;
  /** Puts the leftover row on top. */
  readonly mirrorY: boolean;
  /** Turns every street round. */
  readonly reversed: boolean;
  /** With two odd sides, no street reaches this corner. Otherwise `NOWHERE`. */
  readonly spare: CellIndex;
  /** The cell diagonal to `spare`. It has the same neighbours on its street, so either can stand for it. */
  readonly standIn: CellIndex;
}

/** Which of a cell's two exits is meant. Where there is only one, both mean that one. */
export type Way = number;
export const AROUND = 0;
export const ACROSS = 1;

/** Every lattice that fits a board: two with even sides, four with one odd side, eight with two. */
export function latticesOf(width: number, height: number): Lattice[] {
  const mirrors = (side: number): boolean[] => (side & 1 ? [false, true] : [false]);
  return mirrors(width).flatMap((mirrorX) =>
    mirrors(height).flatMap((mirrorY) => {
      const fromCorner = (inset: number): CellIndex =>
        width & height & 1
          ? (mirrorY ? inset : height - 1 - inset) * width + (mirrorX ? inset : width - 1 - inset)
          : NOWHERE;
      const [spare, standIn] = [fromCorner(0), fromCorner(1)];
      return [false, true].map((reversed) => ({ width, height, mirrorX, mirrorY, reversed, spare, standIn }));
    }),
  );
}

export const isSameLattice = (a: Lattice, b: Lattice): boolean =>
  (Object.keys(a) as (keyof Lattice)[]).every((field) => a[field] === b[field]);

/** The cell of the lattice that a cell of the board counts as. */
export const onLattice = ({ spare, standIn }: Lattice, cell: CellIndex): CellIndex =>
  cell === spare ? standIn : cell;

/** Whether `line` runs forwards (1), backwards (-1) or not at all (0) between `from` and `from + 1`. */
function flow(line: number, lines: number, from: number, length: number): number {
  if (from < 0 || from + 1 >= length) return 0;
  if (lines & 1 && line >= lines - 2) return (line === lines - 1) === !(from & 1) ? 1 : 0;
  return line & 1 ? 1 : -1;
}

/** The step along `line` that leaves `place`, in the direction that `sign` picks: -1, 1, or 0 for none. */
function stepAlong(line: number, lines: number, place: number, length: number, sign: number): number {
  if (flow(line, lines, place, length) === sign) return 1;
  return flow(line, lines, place - 1, length) === -sign ? -1 : 0;
}

/** Where a street leads from `cell`. With `backwards`, where one comes from. */
export function exit(lattice: Lattice, cell: CellIndex, way: Way, backwards = false): CellIndex {
  const { width, height, mirrorX, mirrorY } = lattice;
  const row = (cell / width) | 0;
  const column = cell - row * width;
  const x = mirrorX ? width - 1 - column : column;
  const y = mirrorY ? height - 1 - row : row;
  const sign = lattice.reversed === backwards ? 1 : -1;
  const dx = stepAlong(y, height, x, width, sign);
  const dy = stepAlong(x, width, y, height, -sign);
  const staysInBlock = (x + dx) >> 1 === x >> 1;
  const sideways = dx && (!dy || staysInBlock === (way === AROUND));
  return cell + (sideways ? (mirrorX ? -dx : dx) : (mirrorY ? -dy : dy) * width);
}

/** The other cell with the same two exits, or `cell` itself if it has only one. */
export const siblingOf = (lattice: Lattice, cell: CellIndex): CellIndex =>
  exit(lattice, exit(lattice, cell, AROUND), ACROSS, true);

/** Whether a street leads straight from one cell to the other. */
export function leadsTo(lattice: Lattice, from: CellIndex, to: CellIndex): boolean {
  const { width, height, mirrorX, mirrorY } = lattice;
  const first = Math.min(from, to);
  const row = (first / width) | 0;
  const column = first - row * width;
  const sign = to > from === lattice.reversed ? -1 : 1;
  if (Math.abs(to - from) === 1) {
    const y = mirrorY ? height - 1 - row : row;
    return mirrorX
      ? flow(y, height, width - 2 - column, width) === -sign
      : flow(y, height, column, width) === sign;
  }
  if (Math.abs(to - from) !== width) return false;
  const x = mirrorX ? width - 1 - column : column;
  return mirrorY ? flow(x, width, height - 2 - row, height) === sign : flow(x, width, row, height) === -sign;
}
