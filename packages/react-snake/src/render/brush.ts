import type { CellIndex, Game } from '@snakekit/core/board';
import type { Paint, Sprite } from '../themes/theme';
import { cos, max, min, round, sin } from './math';
import { type Palette, readPalette } from './palette';

/** iOS draws nothing on a larger canvas. */
const MAX_SIDE = 4096;

/** Draws something whose colours and shapes have been looked up already, so that a frame has little to do. */
export type Draw = () => void;

/** Takes a shift from the cell's centre in cells, a clockwise angle and a scale. */
export type Posed = (x?: number, y?: number, angle?: number, scale?: number) => void;

/** Draws in a box of 24 × 24, which is the size of a cell. */
export interface Brush {
  context: CanvasRenderingContext2D;
  ink: Palette;
  /** Moves to the middle of a cell or a line of cells. Their edges lie on whole pixels, so there is no seam. */
  goTo(cell: CellIndex, last?: CellIndex): void;
  cover(cell: CellIndex, color: string): void;
  /** Moves to a line of cells, and keeps all that is drawn inside it. */
  within(cell: CellIndex, last: CellIndex, draw: Draw): void;
  pose: Posed;
  stampOf(sprite: Sprite, own: Paint, shape?: string): Posed;
}

/** Sizes the canvas to its box, which clears it, and reads its colours. */
export function createBrush(context: CanvasRenderingContext2D, { width, height }: Game): Brush {
  const { canvas } = context;
  const box = canvas.getBoundingClientRect();
  // An ancestor may be scaling up from nothing, and nothing tells when it has done.
  const across = max(box.width, canvas.clientWidth);
  const down = max(box.height, canvas.clientHeight);
  const density = min(devicePixelRatio, MAX_SIDE / max(across, down));
  // A cell keeps a pixel of its own, however small the board is shown.
  const cellWidth = (canvas.width = max(width, round(across * density))) / width;
  const cellHeight = (canvas.height = max(height, round(down * density))) / height;
  const ink = readPalette(canvas);
  const paths: Record<string, Path2D> = {};
  let left: number, top: number, wide: number, high: number, columns: number, rows: number;

  function goTo(cell: CellIndex, last = cell): void {
    const x = min(cell, last) % width;
    const y = (min(cell, last) - x) / width;
    columns = (max(cell, last) % width) - x + 1;
    rows = ((max(cell, last) / width) | 0) - y + 1;
    wide = round((x + columns) * cellWidth) - (left = round(x * cellWidth));
    high = round((y + rows) * cellHeight) - (top = round(y * cellHeight));
  }

  function pose(x = 0, y = 0, angle = 0, scale = 1): void {
    const along = cos(angle) * scale;
    const aside = sin(angle) * scale;
    const unitX = wide / columns;
    const unitY = high / rows;
    context.setTransform(
      (unitX * along) / 24,
      (unitY * aside) / 24,
      (-unitX * aside) / 24,
      (unitY * along) / 24,
      left + unitX * (x + (columns - along + aside) / 2),
      top + unitY * (y + (rows - along - aside) / 2),
    );
  }

  context.lineCap = context.lineJoin = 'round';
  return {
    context,
    ink,
    goTo,
    pose,
    cover(cell, color) {
      goTo(cell);
      context.fillStyle = color;
      context.fillRect(left, top, wide, high);
    },
    within(cell, last, draw) {
      goTo(cell, last);
      context.save();
      context.beginPath();
      context.rect(left, top, wide, high);
      context.clip();
      draw();
      context.restore();
    },
    stampOf(sprite, own, shape = '') {
      const layers = sprite.map(({ path = shape, color, line }) => ({
        path: (paths[path] ??= new Path2D(path)),
        color: ink(color, own),
        line,
      }));
      return (x, y, angle, scale) => {
        if (layers.length) pose(x, y, angle, scale);
        for (let index = 0; index < layers.length; index++) {
          const { path, color, line } = layers[index]!;
          if (line) {
            context.strokeStyle = color;
            context.lineWidth = line;
            context.stroke(path);
          } else {
            context.fillStyle = color;
            context.fill(path, 'evenodd');
          }
        }
      };
    },
  };
}
