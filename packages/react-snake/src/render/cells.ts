import { cellAt, type CellIndex, PORTAL, SEALED, WALL } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import type { Draw } from './canvas/brush';
import type { Drawing } from './drawing';
import type { DrawnSnake } from './snake/drawnSnake';
import { prepareWalls, prepareTiles } from './things/terrain';
import { groundPaint } from './canvas/ground';
import { type Tier, runsOn } from './snake/segments';
import { seatPaint } from './canvas/palette';
import { prepareRun } from './snake/body';
import { prepareItem } from './things/items';

/** Cells of fewer pixels than this are one flat colour, as any art would only make them fainter. */
const FLAT_BELOW = 3;

/** How much of the ground is laid over a ghost or a faint body. Fading it as a whole keeps its layers from showing through each other. */
const VEIL = 0.65;

const snakeOn = (snakes: DrawnSnake[], cell: CellIndex): DrawnSnake | undefined =>
  snakes.find((drawn) => drawn.indexesOn(cell).length);

const groundOf = ({ ground, brush, art, tracker }: Drawing, cell: CellIndex): string | CanvasPattern =>
  ground ?? brush.ink(groundPaint(art, tracker.game.width, cell));

function flatPaint({ tracker }: Drawing, cell: CellIndex): Paint | undefined {
  const drawn = snakeOn(tracker.snakes, cell);
  const item = tracker.items.get(cell);
  if (drawn) return seatPaint(drawn.snake.seat);
  if (item) return item.tone ?? 'food';
  if (tracker.game.grid[cell] || snakeOn(tracker.ghosts, cell)) return 'wall';
}

function flatFill(drawing: Drawing, cell: CellIndex): string | CanvasPattern {
  const paint = flatPaint(drawing, cell);
  return paint ? drawing.brush.ink(paint) : groundOf(drawing, cell);
}

function prepareVeil(drawing: Drawing, cell: CellIndex): Draw {
  const { context, cover } = drawing.brush;
  const ground = groundOf(drawing, cell);
  return () => {
    context.globalAlpha = VEIL;
    cover(cell, ground);
    context.globalAlpha = 1;
  };
}

/** The items on a cell, with one that is sliding out of it or has just been eaten there. */
function prepareItems(drawing: Drawing, cell: CellIndex): Draw[] {
  const { tracker, frame } = drawing;
  const item = tracker.items.get(cell);
  const before = tracker.lastItems.get(cell);
  const layers = item ? [prepareItem(drawing, item, cell)] : [];
  if (!before || before.id === item?.id || !drawing.look.smooth) return layers;

  const moved = [...tracker.items.values()].find(({ id }) => id === before.id);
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
  const layers: Draw[] = [];
  if (art.floor.length) layers.push(brush.stampOf(art.floor, 'wall'));
  if (tracker.game.grid[cell]! & (WALL | SEALED | PORTAL)) layers.push(...prepareWalls(drawing, cell));
  if (tracker.game.tiles.has(cell)) layers.push(...prepareTiles(drawing, cell, false));
  if (tracker.items.has(cell) || tracker.lastItems.has(cell)) layers.push(...prepareItems(drawing, cell));
  return layers;
}

/** All that is on some cells but the ground, bottom first. */
function prepareLayers(drawing: Drawing, cells: CellIndex[]): Draw[] {
  const { brush, tracker } = drawing;
  const bodies: Record<Tier, Draw[]> = { faint: [], plain: [], raised: [] };
  const veiled = new Set<CellIndex>();
  const floor: Draw[] = [];
  const above: Draw[] = [];
  function addClipped(layers: Draw[], cell: CellIndex, parts: Draw[]): void {
    if (parts.length) layers.push(() => brush.within(cell, cell, () => parts.forEach((part) => part())));
  }

  for (const drawn of [...tracker.ghosts, ...tracker.snakes]) {
    for (const run of runsOn(drawn, cells, drawing.look.smooth)) {
      const tier = drawn.game === tracker.game ? run[0]!.tier : 'faint';
      bodies[tier].push(prepareRun(drawing, drawn, run));
      if (tier === 'faint') for (const { cell } of run) veiled.add(cell);
    }
  }
  for (const cell of cells) {
    if (veiled.has(cell)) floor.push(prepareVeil(drawing, cell));
    addClipped(floor, cell, prepareFloor(drawing, cell));
    if (tracker.game.tiles.has(cell)) addClipped(above, cell, prepareTiles(drawing, cell, true));
  }
  return [...bodies.faint, ...floor, ...bodies.plain, ...above, ...bodies.raised];
}

/** Paints cells that show nothing but the ground so far. */
export function paintOverGround(drawing: Drawing, cells: CellIndex[]): void {
  if (drawing.brush.cellPixels < FLAT_BELOW) prepareCells(drawing, cells)();
  else for (const layer of prepareLayers(drawing, cells)) layer();
}

/** Works out what some cells show. The result holds until the next move, and can be drawn on every frame. */
export function prepareCells(drawing: Drawing, cells: CellIndex[]): Draw {
  const { cover, cellPixels } = drawing.brush;
  const flat = cellPixels < FLAT_BELOW;
  const fills = cells.map((cell) => (flat ? flatFill : groundOf)(drawing, cell));
  const layers = flat ? [] : prepareLayers(drawing, cells);
  return () => {
    for (let index = 0; index < cells.length; index++) cover(cells[index]!, fills[index]!);
    for (let index = 0; index < layers.length; index++) layers[index]!();
  };
}
