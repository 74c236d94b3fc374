import { BRITTLE, cellAt, type CellIndex, PORTAL, SEALED, WALL } from '@snakekit/core/board';
import type { Paint, Sprite } from '../themes/theme';
import type { Draw } from './brush';
import { drawPortal, planItem } from './items';
import { seatPaint } from './palette';
import { planSnake } from './snake';
import type { Stage } from './stage';
import type { Track } from './track';

/** Cells of fewer pixels than this are one flat colour, as any art would only make them fainter. */
const FLAT_BELOW = 3;

/** Fading a ghost as a whole keeps its layers from showing through each other. */
const VEIL: Sprite = [{ path: 'M-1-1h26v26H-1', color: 'color-mix(in srgb,own 65%,#0000)' }];

const holderOf = (tracks: Track[], cell: CellIndex): Track | undefined =>
  tracks.find((track) => track.on(cell).length);

function flatPaint({ game, tracks, ghosts, items }: Stage, cell: CellIndex): Paint {
  const holder = holderOf(tracks, cell);
  const item = items!.get(cell);
  if (holder) return seatPaint(holder.snake.seat);
  if (item) return item.tone ?? 'food';
  return game.grid[cell] || holderOf(ghosts, cell) ? 'wall' : 'field';
}

const groundPaint = ({ game: { width }, checker }: Stage, cell: CellIndex): Paint =>
  ((cell % width) + ((cell / width) | 0)) % 2 ? 'field' : checker;

/** What lies on a cell, over any ghost and under any snake. */
function planThings(stage: Stage, cell: CellIndex): Draw | undefined {
  const { game, stampOf } = stage;
  const content = game.grid[cell]!;
  const item = stage.items!.get(cell);
  const eaten = stage.lastItems?.get(cell);
  const layers: Draw[] = [];
  if (holderOf(stage.ghosts, cell)) layers.push(stampOf(VEIL, groundPaint(stage, cell)));
  if (stage.floor.length) layers.push(stampOf(stage.floor, 'wall'));
  if (content & (WALL | SEALED)) {
    layers.push(
      stampOf(content & BRITTLE ? stage.brittle : content & WALL ? stage.wall : stage.sealed, 'wall'),
    );
  }
  if (content & PORTAL) layers.push(() => drawPortal(stage, stage.portalPairs.get(cell)!));
  if (item) layers.push(planItem(stage, item, () => stage.itemSize));
  // An eaten item stays until the gliding head has got to it.
  else if (eaten && stage.tracks.some(({ snake }) => cellAt(snake, 0) === cell)) {
    layers.push(planItem(stage, eaten, () => 1 - stage.progress ** 3));
  }
  if (layers.length) return () => stage.within(cell, cell, () => layers.forEach((layer) => layer()));
}

/** Works out what some cells show. The result holds until the next move, and can be drawn on every frame. */
export function plan(stage: Stage, cells: CellIndex[]): Draw {
  const flat = stage.cellPixels < FLAT_BELOW;
  const colors = cells.map((cell) => stage.ink((flat ? flatPaint : groundPaint)(stage, cell)));
  const { cover } = stage;
  const layers: Draw[] = [];
  if (!flat) {
    stage.ghosts.forEach((track) => planSnake(stage, track, cells, layers));
    cells.forEach((cell) => {
      const things = planThings(stage, cell);
      if (things) layers.push(things);
    });
    stage.tracks.forEach((track) => planSnake(stage, track, cells, layers));
  }
  return () => {
    for (let index = 0; index < cells.length; index++) cover(cells[index]!, colors[index]!);
    for (let index = 0; index < layers.length; index++) layers[index]!();
  };
}
