import type { CellIndex } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import { cos, PI, sin } from './math';
import type { Stage } from './stage';

export const BURST_MS = 450;
/** Sparks stay on the cells whose centres are within this many times their radius. */
export const BURST_REACH = 1.5;

/** Sparks that fly `radius` cells from the centre of a cell, from the time `start` by `performance.now()`. */
export type Burst = [start: number, cell: CellIndex, radius: number, paint: Paint];

export function drawBurst(stage: Stage, [start, cell, radius, paint]: Burst, now: number): void {
  const left = 1 - (now - start) / BURST_MS;
  const count = 4 + 4 * radius;
  const stamps = [paint, 'prize'].map((own) => stage.stampOf(stage.spark, own));
  stage.goTo(cell);
  for (let spark = 0; spark < count && left < 1; spark++) {
    const angle = cell + (spark * 2 * PI) / count;
    const distance = 0.4 + (radius - 0.15) * (1 - left ** 3) * (spark % 2 ? 0.6 : 1);
    const scale = left ** 0.6 * (0.6 + radius / 4);
    stamps[spark % 2]!(sin(angle) * distance, -cos(angle) * distance, angle, scale);
  }
  stage.context.resetTransform();
}
