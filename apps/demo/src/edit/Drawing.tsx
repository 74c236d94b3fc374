import type { Cell } from '@snakekit/react-snake';
import type { ReactNode } from 'react';
import { Board, Head, Rings, Spots, Walls } from '../pictures/shapes';
import { HEADS, symbolAt, type Tool, toolOf } from './draw';
import type { Rows } from './pack';

/** A level as a picture, whether or not it can be played yet. */
export function Drawing({ rows }: { rows: Rows }): ReactNode {
  const found: Record<Tool, Cell[]> = { wall: [], floor: [], snake: [], food: [], portal: [] };
  rows.forEach((row, y) => [...row].forEach((symbol, x) => found[toolOf(symbol)].push({ x, y })));
  return (
    <Board width={rows[0]!.length} height={rows.length}>
      <Walls at={found.wall} />
      <Spots at={found.food} />
      <Rings at={found.portal} />
      {found.portal.map((cell, index) => (
        <text key={index} x={cell.x} y={cell.y + 0.19}>
          {symbolAt(rows, cell)}
        </text>
      ))}
      {found.snake.map((cell, seat) => (
        <Head
          key={seat}
          {...cell}
          turn={90 * HEADS.indexOf(symbolAt(rows, cell)) - 90}
          tone={seat ? 'rival' : 'body'}
        />
      ))}
    </Board>
  );
}
