import type { CellIndex } from '@snakekit/core/board';
import type { Layer, Paint, Sprite } from '../../themes/theme';
import { bitmapOf } from './bitmap';
import { cos, max, min, round, sin } from '../math';
import type { Palette } from './palette';
import { type Pictures, urlOf } from './pictures';

/** A bitmap has this many pixels across for each of the canvas's, so that it stays sharp as it turns or swells. */
const OVERSAMPLING = 2;

const ROUNDED_SQUARE = 'M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4';

/** Draws something whose colours and shapes have been looked up already, so that a frame has little to do. */
export type Draw = () => void;

/** Takes a shift from the cell's centre in cells, a clockwise angle and a scale. */
export type Posed = (x?: number, y?: number, angle?: number, scale?: number) => void;

/** What the page gives a brush to draw with. */
export interface Materials {
  ink: Palette;
  /** A CSS font family. */
  font: string;
  pictures: Pictures;
  /** The canvas's pixels to one of CSS. */
  density: number;
}

/** Draws in a box of 24 × 24, which is the size of a cell. */
export interface Brush extends Materials {
  context: CanvasRenderingContext2D;
  /** The width of a cell on the canvas. */
  cellPixels: number;
  /** Moves to the middle of a cell or a line of cells. Their edges lie on whole pixels, so there is no seam. */
  goTo(cell: CellIndex, last?: CellIndex): void;
  cover(cell: CellIndex, fill: string | CanvasPattern): void;
  clear(cell: CellIndex): void;
  /** Moves to a line of cells, and keeps all that is drawn inside it. */
  within(cell: CellIndex, last: CellIndex, draw: Draw): void;
  pose: Posed;
  /** `shape` is the path of the layers that have none. Default: a rounded square. */
  stampOf(sprite: Sprite, own: Paint, shape?: string): Posed;
}

/** A brush for a board that fills the whole canvas. */
export function createBrush(
  context: CanvasRenderingContext2D,
  { width, height }: { width: number; height: number },
  materials: Materials,
): Brush {
  const { ink, font, pictures } = materials;
  const cellWidth = context.canvas.width / width;
  const cellHeight = context.canvas.height / height;
  const paths: Record<string, Path2D> = {};
  /** By address or text, which may be any word: `constructor` too. */
  const bitmaps: Record<string, Record<string, HTMLCanvasElement>> = Object.create(null);
  /** The cells that the brush is on, and their box in pixels. */
  let columns: number, rows: number, left: number, top: number, wide: number, high: number;

  function goTo(cell: CellIndex, last = cell): void {
    const from = min(cell, last);
    const to = max(cell, last);
    const x = from % width;
    const y = Math.floor(from / width);
    columns = (to % width) - x + 1;
    rows = Math.floor(to / width) - y + 1;
    left = round(x * cellWidth);
    top = round(y * cellHeight);
    wide = round((x + columns) * cellWidth) - left;
    high = round((y + rows) * cellHeight) - top;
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

  function prepareLayer(layer: Layer, color: string, shape: string): Draw {
    const { path = shape, image, text, line, size = 24 } = layer;
    if (image || text) {
      const pixelsPerUnit = (OVERSAMPLING * cellWidth) / 24;
      const variants = (bitmaps[image ? urlOf(image) : text!] ??= {});
      const variant = [color, line, size, layer.opacity].join();
      const bitmap = (variants[variant] ??= bitmapOf({ ...layer, color }, pixelsPerUnit, font, pictures));
      return () => context.drawImage(bitmap, 12 - size / 2, 12 - size / 2, size, size);
    }
    const outline = (paths[path] ??= new Path2D(path));
    return () => {
      if (line) {
        context.strokeStyle = color;
        context.lineWidth = line;
        context.stroke(outline);
      } else {
        context.fillStyle = color;
        context.fill(outline, 'evenodd');
      }
    };
  }

  context.lineCap = context.lineJoin = 'round';
  return {
    ...materials,
    context,
    cellPixels: cellWidth,
    goTo,
    pose,
    cover(cell, fill) {
      goTo(cell);
      context.fillStyle = fill;
      context.fillRect(left, top, wide, high);
    },
    clear(cell) {
      goTo(cell);
      context.clearRect(left, top, wide, high);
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
    stampOf(sprite, own, shape = ROUNDED_SQUARE) {
      const layers = sprite.map((layer) => prepareLayer(layer, ink(layer.color, own), shape));
      return (x, y, angle, scale) => {
        for (let index = 0; index < layers.length; index++) {
          const { upright } = sprite[index]!;
          if (!index || upright !== sprite[index - 1]!.upright) pose(x, y, upright ? 0 : angle, scale);
          layers[index]!();
        }
      };
    },
  };
}
