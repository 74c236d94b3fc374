import type { ReactNode } from 'react';
import { useText } from '../text/useText';
import { useWatchText } from './text';

const [LEFT, TOP, WIDTH, HEIGHT] = [40, 10, 330, 140];
const SHARES = [0, 0.5, 1];

/** The next of 1, 2 and 5 times a power of ten. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 5, 10].find((step) => step * power >= value)!;
}

interface PlotProps {
  /** The move on which the snake reached each length, from 1. */
  meals: readonly number[];
  moves: number;
  /** The length that fills the board. */
  full: number;
}

export function Plot({ meals, moves, full }: PlotProps): ReactNode {
  const text = useWatchText();
  const { format } = new Intl.NumberFormat(useText().language, { notation: 'compact' });
  const across = roundUp(Math.max(moves, 100));
  const up = Math.min(roundUp(Math.max(meals.length, 10)), full);
  const x = (move: number): number => LEFT + (WIDTH * move) / across;
  const y = (length: number): number => TOP + HEIGHT * (1 - length / up);
  const steps = meals.map((move, index) => `H${x(move).toFixed(1)}V${y(index + 1).toFixed(1)}`).join('');
  const line = `M${LEFT} ${y(1)}${steps}H${x(moves)}`;

  return (
    <figure className="plot">
      <figcaption className="eyebrow">{text.plot}</figcaption>
      <svg viewBox="0 0 388 174" role="img" aria-label={text.plotSays(meals.length, moves)}>
        {SHARES.map((share) => (
          <g key={share}>
            <path className="plot-rule" d={`M${LEFT} ${y(up * share)}h${WIDTH}`} />
            <text x={LEFT - 8} y={y(up * share) + 4} textAnchor="end">
              {up * share}
            </text>
            <text x={x(across * share)} y={TOP + HEIGHT + 19} textAnchor="middle">
              {format(across * share)}
            </text>
          </g>
        ))}
        <path className="plot-area" d={`${line}V${y(0)}H${LEFT}z`} />
        <path className="plot-line" d={line} />
        <circle cx={x(moves)} cy={y(meals.length)} r="4.5" />
      </svg>
    </figure>
  );
}
