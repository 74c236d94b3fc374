import type { CellIndex } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import { around } from './around';
import { cos, PI, sin } from './math';
import type { Stage } from './stage';

export const BURST_MS = 450;

/** Sparks that fly from the centre of a cell. */
export interface Burst {
  cell: CellIndex;
  /** When it starts, by `performance.now()`. */
  start: number;
  /** How far the sparks fly, in cells. */
  radius: number;
  paint: Paint;
}

export const touchBurst = ({ game, dirty }: Stage, { cell, radius }: Burst): void =>
  around(game, cell, radius, (near) => dirty.add(near));

export function drawBurst({ brush, art }: Stage, { cell, start, radius, paint }: Burst, now: number): void {
  const left = 1 - (now - start) / BURST_MS;
  const count = 4 + 4 * radius;
  brush.goTo(cell);
  for (let spark = 0; spark < count && left < 1; spark++) {
    const angle = cell + (spark * 2 * PI) / count;
    const distance = (24 * radius + 6) * (1 - left ** 3) * (spark % 2 ? 0.7 : 1);
    brush.pose(sin(angle) * distance, -cos(angle) * distance, angle, left ** 0.6 * (0.6 + radius / 4));
    brush.stamp(art.spark, spark % 2 ? 'prize' : paint);
  }
}
