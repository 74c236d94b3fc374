import { type CellIndex, cellOf, type Game } from '@snakekit/core/board';
import { hypot, min } from './math';

/** Adds the cells whose centres are within `radius` of a cell's to a set, across a wrapping edge too. */
export function addCellsInRadius(cells: Set<CellIndex>, game: Game, centre: CellIndex, radius: number): void {
  const { width, height, wraps } = game;
  const from = cellOf(game, centre);
  const wide = min(Math.floor(radius), width);
  const high = min(Math.floor(radius), height);
  for (let y = from.y - high; y <= from.y + high; y++) {
    for (let x = from.x - wide; x <= from.x + wide; x++) {
      if (
        hypot(x - from.x, y - from.y) <= radius &&
        (wraps || (x >= 0 && x < width && y >= 0 && y < height))
      ) {
        cells.add(((y + height) % height) * width + ((x + width) % width));
      }
    }
  }
}
