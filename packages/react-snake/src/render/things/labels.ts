// Where the labels of items go. All places and sizes are in the canvas's pixels.
import { cellAt, type CellIndex, cellOf } from '@snakekit/core/board';
import type { Draw } from '../canvas/brush';
import type { Drawing } from '../drawing';
import { clamp, hypot, max, min, round } from '../math';
import { isShown } from '../snake/drawnSnake';
import { bubbleOf, drawPointer } from './labelBubble';

/** By its centre. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What it costs a label to cover a box. */
type Obstacle = [box: Box, cost: number];

interface Place {
  box: Box;
  /** Of what it covered when it was chosen. */
  cost: number;
  /** The cells that the bubble and its pointer touch. */
  cells: Set<CellIndex>;
  /** The pointer lies under the snakes, and the bubble on top. */
  drawPointer: Draw;
  drawBubble: Draw;
}

export interface Label {
  cell: CellIndex;
  text: string;
  bubble: HTMLCanvasElement;
  /** None while the board has no room for it. */
  place?: Place | undefined;
}

/** Nobody could read more at once. Those nearest to a head are shown. */
const MOST_LABELS = 32;

/** Covering a cell with something on it costs 1, and so does each step away from the item. */
const NEAR_HEAD = 20;
const CROSSED_POINTER = 12;
const BESIDE_OTHER_ITEM = 3;
const FARTHEST_STEP = 6;
/** Where a bubble may lie along each axis: 0 is in line with its item, and 1 is just clear of it. */
const SHIFTS = [0, -0.6, 0.6, -1, 1];

const overlap = (one: Box, other: Box): boolean =>
  2 * Math.abs(one.x - other.x) < one.width + other.width &&
  2 * Math.abs(one.y - other.y) < one.height + other.height;

function boxOf({ brush, tracker: { game } }: Drawing, cell: CellIndex, cells = 1): Box {
  const { x, y } = cellOf(game, cell);
  const width = brush.cellPixels;
  const height = brush.context.canvas.height / game.height;
  return { x: (x + 0.5) * width, y: (y + 0.5) * height, width: width * cells, height: height * cells };
}

function cellsUnder(drawing: Drawing, { x, y, width, height }: Box): CellIndex[] {
  const { game } = drawing.tracker;
  const unit = boxOf(drawing, 0);
  const cells = [];
  const right = min(game.width, (x + width / 2) / unit.width);
  const bottom = min(game.height, (y + height / 2) / unit.height);
  for (let row = max(0, Math.floor((y - height / 2) / unit.height)); row < bottom; row++) {
    for (let column = max(0, Math.floor((x - width / 2) / unit.width)); column < right; column++) {
      cells.push(row * game.width + column);
    }
  }
  return cells;
}

/** Where in a bubble its pointer starts. */
function rootOf(box: Box, item: Box): { x: number; y: number } {
  const reach = max(0, box.width - box.height) / 2;
  return { x: clamp(item.x, box.x - reach, box.x + reach), y: box.y };
}

function pointerBox(box: Box, item: Box, margin = 0): Box {
  const { x, y } = rootOf(box, item);
  return {
    x: (x + item.x) / 2,
    y: (y + item.y) / 2,
    width: Math.abs(x - item.x) + margin,
    height: Math.abs(y - item.y) + margin,
  };
}

function costOf(drawing: Drawing, box: Box, item: Box, obstacles: Obstacle[]): number {
  const { grid, tiles } = drawing.tracker.game;
  const pointer = pointerBox(box, item);
  let total = 0;
  for (const [obstacle, cost] of obstacles) {
    const isOwn = obstacle.x === item.x && obstacle.y === item.y;
    if (overlap(box, obstacle) && (cost === Infinity || !isOwn)) total += cost;
    if (cost === Infinity && !isOwn && overlap(pointer, obstacle)) total += CROSSED_POINTER;
  }
  if (total === Infinity) return total;
  return total + cellsUnder(drawing, box).filter((cell) => grid[cell] || tiles.has(cell)).length;
}

function findPlace(drawing: Drawing, { cell, bubble }: Label, obstacles: Obstacle[]): Place | undefined {
  const { brush } = drawing;
  const { canvas } = brush.context;
  const item = boxOf(drawing, cell);
  const gap = 5 * brush.density;
  const width = bubble.width + gap / 3;
  const height = bubble.height + gap / 3;
  let least = Infinity;
  let best: Pick<Place, 'box' | 'cost'> | undefined;
  for (let step = 0; step <= FARTHEST_STEP && step < least; step++) {
    const away = gap * (1.4 + 4 * step);
    for (const across of SHIFTS) {
      for (const down of SHIFTS) {
        const x = clamp(
          item.x + across * ((item.width + width) / 2 + away),
          width / 2,
          canvas.width - width / 2,
        );
        const y = clamp(
          item.y + down * ((item.height + height) / 2 + away),
          height / 2,
          canvas.height - height / 2,
        );
        const box = { x, y, width, height };
        const cost = costOf(drawing, box, item, obstacles);
        // Straight above, below or beside its item is the clearest.
        const total = cost + step + Math.abs(across * down);
        if (total < least) [least, best] = [total, { box, cost }];
      }
    }
  }
  if (!best) return;
  const { box } = best;
  const touched = [box, pointerBox(box, item, item.width + 2 * gap)];
  return {
    ...best,
    cells: new Set(touched.flatMap((each) => cellsUnder(drawing, each))),
    drawPointer: () => drawPointer(brush, item, rootOf(box, item)),
    drawBubble: () =>
      brush.context.drawImage(bubble, round(box.x - bubble.width / 2), round(box.y - bubble.height / 2)),
  };
}

/**
 * Gives each labelled item's bubble a place that covers no head, no such item and no other bubble, and as little
 * else as it can. A bubble stays where it is until something comes under it, so that it can be read.
 */
export function placeLabels(drawing: Drawing): void {
  const { tracker, look, brush, labels: before } = drawing;
  const snakes = tracker.snakes.filter(isShown).map(({ snake }) => snake);
  const heads = snakes.map((snake) => boxOf(drawing, cellAt(snake, 0)));
  function distanceOf({ cell }: { cell: CellIndex }): number {
    const { x, y } = boxOf(drawing, cell);
    return min(...heads.map((head) => hypot(head.x - x, head.y - y))) / brush.cellPixels;
  }
  const labels = tracker.labelled
    .filter((item) => !look.fog || distanceOf(item) <= look.fog)
    .sort((one, other) => distanceOf(one) - distanceOf(other))
    .slice(0, MOST_LABELS)
    .map(({ cell, label: text }): Label => {
      const old = before.find((label) => label.cell === cell && label.text === text);
      return old ?? { cell, text: text!, bubble: bubbleOf(text!, brush) };
    });

  // A gliding head lies partly on the cell behind it.
  const keptClear = [
    ...labels.map(({ cell }) => cell),
    ...snakes.flatMap((snake) => [cellAt(snake, 0), cellAt(snake, 1)]),
  ];
  const obstacles: Obstacle[] = [
    ...keptClear.map((cell): Obstacle => [boxOf(drawing, cell), Infinity]),
    // Leaves each item a way out, up or down, where several lie side by side.
    ...labels.map(({ cell }): Obstacle => {
      const box = boxOf(drawing, cell);
      return [{ ...box, width: 0, height: box.height + 40 * brush.density }, BESIDE_OTHER_ITEM];
    }),
    ...snakes.map((snake): Obstacle => [boxOf(drawing, cellAt(snake, 0), 3), NEAR_HEAD]),
  ];
  function reserve({ cell, place }: Label): void {
    if (!place) return;
    obstacles.push([place.box, Infinity], [pointerBox(place.box, boxOf(drawing, cell)), CROSSED_POINTER]);
  }
  const repaint = ({ place }: Label): void => place?.cells.forEach((cell) => tracker.dirty.add(cell));

  for (const label of before) {
    const { cell, place } = label;
    if (
      labels.includes(label) &&
      place &&
      costOf(drawing, place.box, boxOf(drawing, cell), obstacles) <= place.cost
    ) {
      reserve(label);
    } else {
      repaint(label);
      label.place = undefined;
    }
  }
  for (const label of labels.filter(({ place }) => !place)) {
    label.place = findPlace(drawing, label, obstacles);
    reserve(label);
    repaint(label);
  }
  drawing.labels = labels;
}
