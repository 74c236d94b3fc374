import type { CellIndex, Game } from '@snakekit/core/board';
import type { Paint, Sprite } from '../themes/theme';
import { cos, max, min, round, sin } from './math';
import { type Palette, readPalette } from './palette';

/** iOS draws nothing on a larger canvas. */
const MAX_SIDE = 4096;

/** A shift from the cell's centre in cells, a clockwise angle and a scale. */
export type Pose = [x?: number, y?: number, angle?: number, scale?: number];

/** Draws on one cell at a time, in a box of 24 × 24. */
export interface Brush {
  context: CanvasRenderingContext2D;
  ink: Palette;
  /** Moves to a cell. Its edges lie on whole pixels, so that repainting it leaves no seam. */
  goTo(cell: CellIndex): void;
  /** Keeps all that is drawn to the cell, until the context is restored. */
  clip(): void;
  cover(paint: Paint): void;
  pose(...pose: Pose): void;
  stamp(sprite: Sprite | undefined, own: Paint, pose?: Pose, shape?: string): void;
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
  const ink = readPalette(context);
  const paths: Record<string, Path2D> = {};
  let left: number, top: number, wide: number, high: number;

  function pose(x = 0, y = 0, angle = 0, scale = 1): void {
    const along = cos(angle) * scale;
    const aside = sin(angle) * scale;
    context.setTransform(
      (wide * along) / 24,
      (high * aside) / 24,
      (-wide * aside) / 24,
      (high * along) / 24,
      left + wide * (x + (1 - along + aside) / 2),
      top + high * (y + (1 - along - aside) / 2),
    );
  }

  context.lineCap = context.lineJoin = 'round';
  context.textAlign = 'center';
  context.font = '800 13px system-ui';
  return {
    context,
    ink,
    pose,
    goTo(cell) {
      const x = cell % width;
      const y = (cell - x) / width;
      wide = round((x + 1) * cellWidth) - (left = round(x * cellWidth));
      high = round((y + 1) * cellHeight) - (top = round(y * cellHeight));
    },
    clip() {
      context.save();
      context.beginPath();
      context.rect(left, top, wide, high);
      context.clip();
    },
    cover(paint) {
      context.resetTransform();
      context.fillStyle = ink(paint);
      context.fillRect(left, top, wide, high);
    },
    stamp(sprite, own, at, shape = '') {
      if (!sprite?.length) return;
      pose(at?.[0], at?.[1], at?.[2], at?.[3]);
      for (const { path = shape, color, line } of sprite) {
        const outline = (paths[path] ??= new Path2D(path));
        if (line) {
          context.strokeStyle = ink(color, own);
          context.lineWidth = line;
          context.stroke(outline);
        } else {
          context.fillStyle = ink(color, own);
          context.fill(outline, 'evenodd');
        }
      }
    },
  };
}
