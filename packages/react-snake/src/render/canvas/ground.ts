import type { CellIndex } from '@snakekit/core/board';
import type { Art, Paint } from '../../themes/theme';
import type { Brush } from './brush';
import { paintBackdrop } from './pictures';

export const groundPaint = (art: Art, width: number, cell: CellIndex): Paint =>
  ((cell % width) + Math.floor(cell / width)) % 2 ? 'field' : art.checker;

/** Paints the bare field all over the canvas. If it has a backdrop, gives a copy to repaint single cells from. */
export function paintGround(
  brush: Brush,
  art: Art,
  { width, height }: { width: number; height: number },
): CanvasPattern | undefined {
  const { context, ink } = brush;
  const { canvas } = context;
  const { checker, backdrop } = art;
  context.fillStyle = ink('field');
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (checker !== 'field') {
    for (let cell = 0; cell < width * height; cell++) {
      if (groundPaint(art, width, cell) === checker) brush.cover(cell, ink(checker));
    }
  }
  return backdrop && paintBackdrop(brush, backdrop);
}
