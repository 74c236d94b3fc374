import type { Game } from '@snakekit/core';
import type { CellIndex } from '@snakekit/core/board';
import { hypot, min } from './math';

/** Visits the cells of a square round a centre, across a wrapping edge too. */
export function around(
  { width, height, wraps }: Game,
  centre: CellIndex,
  radius: number,
  visit: (cell: CellIndex, distance: number) => void,
): void {
  const [wide, high] = [min(radius | 0, width), min(radius | 0, height)];
  for (let down = -high; down <= high; down++) {
    for (let across = -wide; across <= wide; across++) {
      const x = (centre % width) + across;
      const y = ((centre / width) | 0) + down;
      if (wraps || (x >= 0 && x < width && y >= 0 && y < height)) {
        visit(((y + height) % height) * width + ((x + width) % width), hypot(across, down));
      }
    }
  }
}
