import type { Cell } from '@snakekit/react-snake';
import type { ReactNode } from 'react';
import './pictures.css';

interface BoardProps {
  width?: number;
  height?: number;
  /** The size of the chequer's squares. */
  grain?: number;
  children?: ReactNode;
}

/** A small board. One unit is a cell, and whole numbers are the cells' centres. */
export function Board({ width = 6, height = 5, grain = 1, children }: BoardProps): ReactNode {
  let rows = '';
  for (let row = 0; row * grain < height; row++) {
    rows += `M${(row % 2) * grain - 0.5} ${(row + 0.5) * grain - 0.5}H${width - 0.5}`;
  }
  return (
    <svg className="picture" viewBox={`-.5 -.5 ${width} ${height}`} aria-hidden>
      <path className="chequer" d={rows} strokeWidth={grain} strokeDasharray={grain} />
      {children}
    </svg>
  );
}

/** `'1343'` is the cells (1, 3) and (4, 3). */
const cells = (digits: string): Cell[] =>
  digits.match(/../g)!.map(([x, y]) => ({ x: Number(x), y: Number(y) }));

export function Head({ x, y, turn, tone = 'body' }: Cell & { turn: number; tone?: string }): ReactNode {
  return (
    <g className={tone} transform={`translate(${x} ${y})rotate(${turn})`}>
      <path d="M-.05 0h.1" strokeWidth=".9" />
      <path d="M.08-.21h0m0 .42h0" stroke="#fff" strokeWidth=".36" />
      <path d="M.14-.21h0m0 .42h0" stroke="#14231c" strokeWidth=".18" />
    </g>
  );
}

/** A snake through the given corners, tail first. */
export function Snake({ via, tone = 'body' }: { via: string; tone?: string }): ReactNode {
  const corners = cells(via);
  const [neck, head] = corners.slice(-2) as [Cell, Cell];
  const turn = (Math.atan2(head.y - neck.y, head.x - neck.x) * 180) / Math.PI;
  return (
    <>
      <path className={tone} d={`M${corners.map(({ x, y }) => [x, y]).join(' ')}`} strokeWidth=".68" />
      <Head {...head} turn={turn} tone={tone} />
    </>
  );
}

interface SpotsProps {
  at: string | readonly Cell[] | undefined;
  tone?: string;
  size?: number;
  square?: boolean;
}

/** A disc or a square on each cell. By default they are food. */
export function Spots({ at = [], tone = 'food', size = 0.7, square }: SpotsProps): ReactNode {
  const path = (typeof at === 'string' ? cells(at) : at).map(({ x, y }) => `M${x} ${y}h0`).join('');
  return <path className={tone} d={path} strokeWidth={size} strokeLinecap={square ? 'square' : undefined} />;
}

export const Walls = ({ at }: Pick<SpotsProps, 'at'>): ReactNode => (
  <Spots at={at} tone="wall" size={1} square />
);

export function Rings({ at }: Pick<SpotsProps, 'at'>): ReactNode {
  return (
    <>
      <Spots at={at} tone="portal" size={1.1} />
      <Spots at={at} tone="field" size={0.7} />
    </>
  );
}
