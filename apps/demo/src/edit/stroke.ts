import type { Cell } from '@snakekit/react-snake';
import { levelSymbols } from '@snakekit/react-snake/levels';
import { headsOf, lonePortal, portalDigitsOf, put, type Rows, symbolAt } from '../model/level/rows';

export const TOOLS = ['wall', 'floor', 'snake', 'rival', 'food', 'portal'] as const;
export type Tool = (typeof TOOLS)[number];

const { floor, wall, food, heads, portals } = levelSymbols;
const [UP, RIGHT, DOWN, LEFT] = [...heads] as [string, string, string, string];
const MAX_HEADS = 4;

/** What the hand did. It holds no rows, so it suits a level that was resized or changed meanwhile. */
export interface Stroke {
  symbol: string;
  path: readonly Cell[];
  /** Where the head that it moves was. */
  movedFrom?: Cell | undefined;
}

export function toolOf(symbol: string): Exclude<Tool, 'rival'> {
  if (symbol === wall) return 'wall';
  if (symbol === floor) return 'floor';
  if (symbol === food) return 'food';
  return heads.includes(symbol) ? 'snake' : 'portal';
}

/** Whether dragging lays a line of it. */
export const isPaint = (symbol: string): boolean => symbol === floor || symbol === wall || symbol === food;

function nearestHead(rows: Rows, to: Cell): Cell | undefined {
  const distance = ({ x, y }: Cell): number => Math.hypot(x - to.x, y - to.y);
  return headsOf(rows).sort((a, b) => distance(a) - distance(b))[0];
}

/** A tool turns a head, and removes anything else of its own kind. There is no stroke if it has none left to place. */
export function beginStroke(tool: Tool, rows: Rows, cell: Cell): Stroke | undefined {
  const placing = (symbol: string | undefined): Stroke | undefined =>
    symbol === undefined ? undefined : { symbol, path: [cell] };
  const found = symbolAt(rows, cell);

  if (tool === 'snake' || tool === 'rival') {
    if (heads.includes(found)) return placing(heads[(heads.indexOf(found) + 1) % heads.length]);
    const movedFrom = tool === 'snake' && nearestHead(rows, cell);
    if (movedFrom) return { symbol: symbolAt(rows, movedFrom), path: [cell], movedFrom };
    return placing(headsOf(rows).length < MAX_HEADS ? RIGHT : undefined);
  }
  if (toolOf(found) === tool) return placing(floor);
  if (tool !== 'portal') return placing(levelSymbols[tool]);
  const inUse = portalDigitsOf(rows);
  return placing(lonePortal(rows) ?? [...portals].find((digit) => !inUse.includes(digit)));
}

/** Dragging a head aims it, and a portal has one cell. Anything else paints. */
export function extendStroke(stroke: Stroke, cell: Cell): Stroke {
  const last = stroke.path.at(-1)!;
  const [across, down] = [cell.x - last.x, cell.y - last.y];
  if (toolOf(stroke.symbol) === 'portal' || (!across && !down)) return stroke;
  if (isPaint(stroke.symbol)) return { ...stroke, path: [...stroke.path, ...lineAfter(last, cell)] };
  if (Math.abs(across) > Math.abs(down)) return { ...stroke, symbol: across > 0 ? RIGHT : LEFT };
  return { ...stroke, symbol: down > 0 ? DOWN : UP };
}

/** Every cell on the way, since a quick pointer skips some. */
function lineAfter(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis: keyof Cell, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, index) => ({
    x: along('x', index + 1),
    y: along('y', index + 1),
  }));
}

export function applyStroke(rows: Rows, { symbol, path, movedFrom }: Stroke): Rows {
  const cleared = movedFrom ? put(rows, movedFrom, floor) : rows;
  return path.reduce((drawn, cell) => put(drawn, cell, symbol), cleared);
}
