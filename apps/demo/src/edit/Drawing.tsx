import { levelSymbols } from '@snakekit/react-snake/levels';
import { memo } from 'react';
import {
  cellsWith,
  headsOf,
  portalDigitsOf,
  portalLetter,
  type Rows,
  sizeOf,
  symbolAt,
} from '../model/level/rows';
import { Board, Head, Rings, Spots, Walls } from '../ui/pictures/shapes';

const { wall, food, heads, portals } = levelSymbols;

/** A level as a picture, whether or not it can be played yet. */
export const Drawing = memo(function Drawing({ rows }: { rows: Rows }) {
  const ends = cellsWith(rows, portals);
  const digits = portalDigitsOf(rows);
  return (
    <Board {...sizeOf(rows)}>
      <Walls at={cellsWith(rows, wall)} />
      <Spots at={cellsWith(rows, food)} />
      <Rings at={ends} />
      {ends.map((cell, index) => (
        <text key={index} x={cell.x} y={cell.y + 0.19}>
          {portalLetter(digits, symbolAt(rows, cell))}
        </text>
      ))}
      {headsOf(rows).map((cell, seat) => (
        <Head
          key={seat}
          {...cell}
          turn={90 * heads.indexOf(symbolAt(rows, cell)) - 90}
          tone={seat ? 'rival' : 'body'}
        />
      ))}
    </Board>
  );
});
