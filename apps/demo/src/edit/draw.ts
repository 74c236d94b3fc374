import type { Cell, Rules } from '@snakekit/react-snake';
import { formatLevel } from '@snakekit/react-snake/levels';
import type { Rows } from './pack';

export const TOOLS = ['wall', 'floor', 'snake', 'food', 'portal'] as const;
export type Tool = (typeof TOOLS)[number];

/** Clockwise from up. */
export const HEADS = '^>v<';
const DIGITS = [...'1234567890'];
const MAX_HEADS = 4;

export const rowsOf = (level: Rules): Rows => formatLevel(level).split('\n');

export const symbolAt = (rows: Rows, { x, y }: Cell): string => rows[y]![x]!;

export const toolOf = (symbol: string): Tool =>
  symbol === '#'
    ? 'wall'
    : symbol === '.'
      ? 'floor'
      : symbol === '*'
        ? 'food'
        : HEADS.includes(symbol)
          ? 'snake'
          : 'portal';

const count = (rows: Rows, symbols: string): number =>
  [...rows.join('')].filter((each) => symbols.includes(each)).length;

/** The digit of a portal that still lacks its other end. */
export const lonePortal = (rows: Rows): string | undefined =>
  DIGITS.find((digit) => count(rows, digit) === 1);

/** Gives the same rows if nothing changes, so that undo has no empty steps. */
export function put(rows: Rows, cell: Cell, symbol: string): Rows {
  if (symbolAt(rows, cell) === symbol) return rows;
  const row = rows[cell.y]!;
  return rows.with(cell.y, row.slice(0, cell.x) + symbol + row.slice(cell.x + 1));
}

/** What a tool leaves on a cell: it turns a head, and removes anything else of its own kind. Nothing if none is left. */
export function symbolFor(tool: Tool, rows: Rows, cell: Cell): string | undefined {
  const found = symbolAt(rows, cell);
  if (toolOf(found) === tool) return tool === 'snake' ? HEADS[(HEADS.indexOf(found) + 1) % 4] : '.';
  if (tool === 'snake') return count(rows, HEADS) < MAX_HEADS ? '>' : undefined;
  if (tool === 'portal') return lonePortal(rows) ?? DIGITS.find((digit) => !count(rows, digit));
  return { wall: '#', floor: '.', food: '*' }[tool];
}

/** Paints every cell from one to another, since a quick pointer skips some. */
export function putLine(rows: Rows, from: Cell, to: Cell, symbol: string): Rows {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const along = (axis: keyof Cell): number =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    rows = put(rows, { x: along('x'), y: along('y') }, symbol);
  }
  return rows;
}

export const resize = (rows: Rows, width: number, height: number): Rows =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, '.'));
