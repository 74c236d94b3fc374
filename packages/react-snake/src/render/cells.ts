import { BODY, cellAt, type CellIndex } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import type { Draw } from './canvas/brush';
import type { Drawing } from './drawing';
import type { DrawnSnake } from './snake/drawnSnake';
import { prepareTiles, prepareWalls } from './things/terrain';
import { type Tier, runsOn } from './snake/segments';
import { seatPaint } from './canvas/palette';
import { prepareRun } from './snake/body';
import { hazardOn, paintOf, prepareItem } from './things/items';

/** Cells of fewer pixels than this are one flat colour, as any art would only make them fainter. */
const FLAT_BELOW = 3;

const snakeOn = (snakes: DrawnSnake[], cell: CellIndex): DrawnSnake | undefined =>
  snakes.find((drawn) => drawn.indexesOn(cell).length);

function flatPaint({ tracker }: Drawing, cell: CellIndex): Paint | undefined {
  const { game } = tracker;
  const drawn = snakeOn(tracker.snakes, cell);
  const item = tracker.items.get(cell);
  const hazard = hazardOn(game, cell);
  if (drawn) return seatPaint(drawn.snake.seat);
  if (hazard) return hazard.color ?? 'wall';
  if (item) return paintOf(game, item);
  if (game.grid[cell] || snakeOn(tracker.ghosts, cell)) return 'wall';
}

function prepareFlat(drawing: Drawing, cells: CellIndex[]): Draw {
  const { cover, ink } = drawing.brush;
  const paints = cells.map((cell) => flatPaint(drawing, cell));
  return () => paints.forEach((paint, index) => paint && cover(cells[index]!, ink(paint)));
}

/** The items on a cell, with one that is sliding out of it or has just been eaten there. */
function prepareItems(drawing: Drawing, cell: CellIndex): Draw[] {
  const { tracker, frame } = drawing;
  const item = tracker.items.get(cell);
  const before = tracker.departed.get(cell);
  const layers = item ? [prepareItem(drawing, item, cell)] : [];
  if (!before || !drawing.look.smooth) return layers;

  const moved = tracker.moving.find(({ id }) => id === before.id);
  if (moved?.slide) layers.push(prepareItem(drawing, moved, cell));
  // An eaten item stays until the gliding head has got to it.
  else if (!item && tracker.snakes.some(({ snake }) => cellAt(snake, 0) === cell)) {
    layers.push(prepareItem(drawing, before, cell, () => 1 - frame.progress ** 3));
  }
  return layers;
}

/** What lies on a cell, over what is faint and under any snake. */
function prepareFloor(drawing: Drawing, cell: CellIndex): Draw[] {
  const { art, brush, tracker } = drawing;
  const layers = art.floor.length ? [brush.stampOf(art.floor, 'wall') as Draw] : [];
  // Most cells that are repainted have nothing on them but a snake.
  if (tracker.game.grid[cell]! > BODY || tracker.game.tiles.has(cell) || tracker.departed.has(cell)) {
    layers.push(
      ...prepareWalls(drawing, cell),
      ...prepareTiles(drawing, cell, false),
      ...prepareItems(drawing, cell),
    );
  }
  return layers;
}

/** All that is on some cells but the ground, bottom first. */
function prepareLayers(drawing: Drawing, cells: CellIndex[]): Draw[] {
  const { brush, tracker, ground, look } = drawing;
  const bodies: Record<Tier, Draw[]> = { faint: [], plain: [], raised: [] };
  const veiled = new Set<CellIndex>();
  const floor: Draw[] = [];
  const above: Draw[] = [];
  const bubbles: Draw[] = [];
  function addClipped(layers: Draw[], cell: CellIndex, parts: Draw[]): void {
    if (parts.length) layers.push(() => brush.within(cell, cell, () => parts.forEach((part) => part())));
  }

  if (brush.cellPixels < FLAT_BELOW) floor.push(prepareFlat(drawing, cells));
  else {
    for (const drawn of [...tracker.ghosts, ...tracker.snakes]) {
      for (const run of runsOn(drawn, cells, look.smooth)) {
        const tier = drawn.game === tracker.game ? run[0]!.tier : 'faint';
        bodies[tier].push(prepareRun(drawing, drawn, run));
        if (tier === 'faint') for (const { cell } of run) veiled.add(cell);
      }
    }
    for (const cell of cells) {
      if (veiled.has(cell)) floor.push(() => ground.veil(cell));
      addClipped(floor, cell, prepareFloor(drawing, cell));
      if (tracker.game.tiles.has(cell)) addClipped(above, cell, prepareTiles(drawing, cell, true));
    }
  }
  for (const { place } of drawing.labels) {
    for (const cell of cells) {
      if (!place?.cells.has(cell)) continue;
      addClipped(floor, cell, [place.drawPointer]);
      // In fog a bubble is drawn whole, after the light.
      if (!look.fog) addClipped(bubbles, cell, [place.drawBubble]);
    }
  }
  return [...bodies.faint, ...floor, ...bodies.plain, ...above, ...bodies.raised, ...bubbles];
}

/** Works out what some cells show. The result holds until the next move, and can be drawn on every frame. */
export function prepareCells(drawing: Drawing, cells: CellIndex[], isGroundBare = false): Draw {
  const { repaint } = drawing.ground;
  const layers = prepareLayers(drawing, cells);
  return () => {
    if (!isGroundBare) cells.forEach(repaint);
    for (let index = 0; index < layers.length; index++) layers[index]!();
  };
}
