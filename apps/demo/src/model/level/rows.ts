import type { Cell, Rules } from '@snakekit/react-snake';
import { formatLevel, levelSymbols } from '@snakekit/react-snake/levels';

/** A rectangle of the symbols of the level format. */
export type Rows = readonly string[];

export const MIN_SIDE = 2;
export const MAX_SIDE = 60;

const { floor, heads, portals } = levelSymbols;
const SYMBOLS = new Set(Object.values(levelSymbols).join(''));

export const isSymbol = (text: string): boolean => SYMBOLS.has(text);

export const isSide = (side: unknown): side is number =>
  typeof side === 'number' && Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;

export const nearestSide = (side: number): number => Math.max(MIN_SIDE, Math.min(Math.round(side), MAX_SIDE));

/** Whether the editor can hold it. It need not be playable yet. */
export const isRows = (rows: unknown): rows is Rows =>
  Array.isArray(rows) &&
  isSide(rows.length) &&
  rows.every(
    (row) =>
      typeof row === 'string' &&
      isSide(row.length) &&
      row.length === rows[0].length &&
      [...row].every(isSymbol),
  );

export const rowsOf = (level: Rules): Rows => formatLevel(level).split('\n');

export const sizeOf = (rows: Rows) => ({ width: rows[0]!.length, height: rows.length });

/** Beyond the edge there is floor. */
export const symbolAt = (rows: Rows, { x, y }: Cell): string => rows[y]?.[x] ?? floor;

export const makeRows = (width: number, height: number, symbolOf: (cell: Cell) => string): Rows =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf({ x, y })).join(''),
  );

export const resize = (rows: Rows, width: number, height: number): Rows =>
  makeRows(width, height, (cell) => symbolAt(rows, cell));

/** A cell beyond the edge is left out, so the rows stay a rectangle. */
export function put(rows: Rows, { x, y }: Cell, symbol: string): Rows {
  const row = rows[y];
  return row?.[x] === undefined ? rows : rows.with(y, row.slice(0, x) + symbol + row.slice(x + 1));
}

/** The cells that hold any of these symbols, in reading order. */
export const cellsWith = (rows: Rows, symbols: string): Cell[] =>
  rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])));

export const headsOf = (rows: Rows): Cell[] => cellsWith(rows, heads);

/** The digits in use, in the order in which the game letters their portals. */
export const portalDigitsOf = (rows: Rows): string =>
  [...portals].filter((digit) => rows.some((row) => row.includes(digit))).join('');

/** The letter that a portal bears in the game. */
export const portalLetter = (digitsInUse: string, digit: string): string =>
  String.fromCharCode('A'.charCodeAt(0) + digitsInUse.indexOf(digit));

/** The digit of a portal that still lacks its other end. */
export const lonePortal = (rows: Rows): string | undefined =>
  [...portalDigitsOf(rows)].find((digit) => cellsWith(rows, digit).length === 1);
