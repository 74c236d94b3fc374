import { BRITTLE, cellAt, type CellIndex, PORTAL, SEALED, WALL } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import type { Draw } from './brush';
import type { Drawing } from './drawing';
import type { Figure } from './figure';
import { groundPaint } from './ground';
import { portalStamp, prepareItem } from './items';
import { seatPaint } from './palette';
import { prepareSnake } from './snake';

/** Cells of fewer pixels than this are one flat colour, as any art would only make them fainter. */
const FLAT_BELOW = 3;

/** How much of the ground is laid over a ghost. Fading it as a whole keeps its layers from showing through each other. */
const VEIL = 0.65;

const figureOn = (figures: Figure[], cell: CellIndex): Figure | undefined =>
  figures.find((figure) => figure.indexesOn(cell).length);

const groundOf = ({ ground, brush, art, seen }: Drawing, cell: CellIndex): string | CanvasPattern =>
  ground ?? brush.ink(groundPaint(art, seen.game.width, cell));

function flatPaint({ seen }: Drawing, cell: CellIndex): Paint | undefined {
  const figure = figureOn(seen.figures, cell);
  const item = seen.items.get(cell);
  if (figure) return seatPaint(figure.snake.seat);
  if (item) return item.tone ?? 'food';
  if (seen.game.grid[cell] || figureOn(seen.ghosts, cell)) return 'wall';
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

/** What lies on a cell, over any ghost and under any snake. */
function prepareThings(drawing: Drawing, cell: CellIndex): Draw | undefined {
  const { art, brush, seen, frame } = drawing;
  const content = seen.game.grid[cell]!;
  const item = seen.items.get(cell);
  const eaten = seen.lastItems.get(cell);
  const layers: Draw[] = [];
  if (figureOn(seen.ghosts, cell)) layers.push(prepareVeil(drawing, cell));
  if (art.floor.length) layers.push(brush.stampOf(art.floor, 'wall'));
  if (content & WALL) layers.push(brush.stampOf(content & BRITTLE ? art.brittle : art.wall, 'wall'));
  else if (content & SEALED) layers.push(brush.stampOf(art.sealed, 'wall'));
  if (content & PORTAL) layers.push(portalStamp(drawing, seen.portalPairs.get(cell)!));
  if (item) layers.push(prepareItem(drawing, item, () => frame.itemSize));
  // An eaten item stays until the gliding head has got to it.
  else if (eaten && seen.figures.some(({ snake }) => cellAt(snake, 0) === cell)) {
    layers.push(prepareItem(drawing, eaten, () => 1 - frame.progress ** 3));
  }
  if (layers.length) return () => brush.within(cell, cell, () => layers.forEach((layer) => layer()));
}

/** Works out what some cells show. The result holds until the next move, and can be drawn on every frame. */
export function prepareCells(drawing: Drawing, cells: CellIndex[]): Draw {
  const { brush, seen } = drawing;
  const flat = brush.cellPixels < FLAT_BELOW;
  const fills = cells.map((cell) => (flat ? flatFill : groundOf)(drawing, cell));
  const layers: Draw[] = [];
  if (!flat) {
    for (const ghost of seen.ghosts) prepareSnake(drawing, ghost, cells, layers);
    for (const cell of cells) {
      const things = prepareThings(drawing, cell);
      if (things) layers.push(things);
    }
    for (const figure of seen.figures) prepareSnake(drawing, figure, cells, layers);
  }
  return () => {
    for (let index = 0; index < cells.length; index++) brush.cover(cells[index]!, fills[index]!);
    for (let index = 0; index < layers.length; index++) layers[index]!();
  };
}
