import type { Heading } from './direction';
import { neighbor } from './grid';
import type { CellIndex, Game } from './state';

/**
 * Spreads from `starts`, through wrapping edges and portals, and gives the cells that it covered, nearest first.
 * `claim` says whether to go onto a cell. It keeps its own marks, and must accept each cell at most once.
 */
export function flood(
  game: Game,
  starts: readonly CellIndex[],
  claim: (cell: CellIndex, from: CellIndex, heading: Heading) => boolean,
  isDone?: () => boolean,
): CellIndex[] {
  const cells = [...starts];
  for (const from of cells) {
    if (isDone?.()) break;
    for (let heading = 0; heading < 4; heading++) {
      const cell = neighbor(game, from, heading);
      if (cell >= 0 && claim(cell, from, heading)) cells.push(cell);
    }
  }
  return cells;
}
