import { type CellIndex, cellOf, type Game } from '@snakekit/core/board';
import { hypot, min } from './math';

/** From one cell to another, in cells. */
export type Way = [distance: number, across: number, down: number];

export const way = (across: number, down: number): Way => [hypot(across, down), across, down];

/** Visits the cells of a square round a centre, across a wrapping edge too. */
export function around(
  game: Game,
  centre: CellIndex,
  radius: number,
  visit: (cell: CellIndex, way: Way) => void,
): void {
  const { width, height, wraps } = game;
  const from = cellOf(game, centre);
  const wide = min(radius | 0, width);
  const high = min(radius | 0, height);
  for (let y = from.y - high; y <= from.y + high; y++) {
    for (let x = from.x - wide; x <= from.x + wide; x++) {
      if (wraps || (x >= 0 && x < width && y >= 0 && y < height)) {
        visit(((y + height) % height) * width + ((x + width) % width), way(x - from.x, y - from.y));
      }
    }
  }
}
