import type { Game } from '@snakekit/core';
import type { CellIndex } from '@snakekit/core/board';
import type { Paint, Sprite } from '../themes/theme';
import { cos, max, min, round, sin } from './math';
import { NAMES, readColors } from './surface';

/** iOS draws nothing on a larger canvas. */
const MAX_SIDE = 4096;

/** Draws on one cell at a time, in a 24 × 24 box whose centre is the origin. */
export interface Brush {
  context: CanvasRenderingContext2D;
  /** The colour of each seat's snake. */
  seats: string[];
  /** Moves to a cell. Its edges lie on whole pixels, so that repainting it leaves no seam. */
  goTo(cell: CellIndex): void;
  /** Runs `draw`, which then cannot mark another cell. */
  within(draw: () => void): void;
  /** Sets the colour to draw in. */
  dip(paint: Paint | undefined, own?: Paint): void;
  cover(paint: Paint, alpha?: number): void;
  /** Sets the origin, the clockwise angle and the scale of what is drawn next. */
  pose(x?: number, y?: number, angle?: number, scale?: number): void;
  stamp(sprite: Sprite, own: Paint, shape?: string): void;
}

/** Sizes the canvas to its box and reads its colours. Gives nothing while it is not shown. */
export function createBrush(context: CanvasRenderingContext2D, { width, height }: Game): Brush | undefined {
  const { canvas } = context;
  const colors = readColors(canvas);
  const box = canvas.getBoundingClientRect();
  // An ancestor's transform may be on its way from nothing, and nothing tells of its end.
  const [across, down] = [max(box.width, canvas.clientWidth), max(box.height, canvas.clientHeight)];
  if (!across || !down || !colors.length) return;

  const density = min(devicePixelRatio, MAX_SIDE / max(across, down));
  // A cell keeps a pixel of its own, however small the board is shown.
  const cellWidth = (canvas.width = max(width, round(across * density))) / width;
  const cellHeight = (canvas.height = max(height, round(down * density))) / height;
  const paths: Record<string, Path2D> = {};
  const mixed: Record<Paint, Record<Paint, string>> = {};
  const resolve = (paint: Paint, own: Paint): string =>
    ((mixed[own] ??= {})[paint] ??= paint
      .replace(/\bown/g, own)
      .replace(/\w+/g, (word) => colors[NAMES.indexOf(word)] ?? word));
  let left: number, top: number, wide: number, high: number;
  context.lineCap = context.lineJoin = 'round';
  context.textAlign = 'center';
  context.font = '800 13px system-ui';

  const brush: Brush = {
    context,
    seats: colors.slice(NAMES.length - 1),
    goTo(cell) {
      const x = cell % width;
      const y = (cell - x) / width;
      left = round(x * cellWidth);
      top = round(y * cellHeight);
      wide = round((x + 1) * cellWidth) - left;
      high = round((y + 1) * cellHeight) - top;
    },
    within(draw) {
      context.save();
      context.beginPath();
      context.rect(left, top, wide, high);
      context.clip();
      draw();
      context.restore();
    },
    dip(paint = 'own', own = '') {
      context.fillStyle = context.strokeStyle = resolve(paint, own);
    },
    cover(paint, alpha = 1) {
      context.resetTransform();
      context.globalAlpha = alpha;
      brush.dip(paint);
      context.fillRect(left, top, wide, high);
      context.globalAlpha = 1;
    },
    pose(x = 0, y = 0, angle = 0, scale = 1) {
      const [unitX, unitY, along, aside] = [wide / 24, high / 24, cos(angle) * scale, sin(angle) * scale];
      context.setTransform(
        unitX * along,
        unitY * aside,
        -unitX * aside,
        unitY * along,
        left + unitX * (12 + x),
        top + unitY * (12 + y),
      );
    },
    stamp(sprite, own, shape = '') {
      context.translate(-12, -12);
      for (const { path = shape, color, line } of sprite) {
        const outline = (paths[path] ??= new Path2D(path));
        brush.dip(color, own);
        if (line) {
          context.lineWidth = line;
          context.stroke(outline);
        } else context.fill(outline, 'evenodd');
      }
      context.translate(12, 12);
    },
  };
  return brush;
}
