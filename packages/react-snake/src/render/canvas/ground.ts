import type { CellIndex } from '@snakekit/core/board';
import type { Art } from '../../themes/theme';
import type { Brush } from './brush';
import { drawCentred, urlOf } from './pictures';

/** The bare field, with its checker and backdrop. */
export interface Ground {
  /** Paints it on a cell, in place of all that was there. */
  repaint(cell: CellIndex): void;
  /** Fades what is on a cell into it. Fading a body as a whole keeps its layers from showing through each other. */
  veil(cell: CellIndex): void;
}

/** How much of the ground is laid over a ghost or a faint body. */
const VEIL = 0.65;

/** Paints the ground all over the canvas. */
export function paintGround(
  { context, ink, cover, clear, pictures }: Brush,
  { checker, backdrop }: Art,
  { width, height }: { width: number; height: number },
  inFog: boolean,
): Ground {
  const { canvas } = context;
  const colors = [ink(checker), ink('field')];
  const parityOf = (cell: CellIndex): number => ((cell % width) + Math.floor(cell / width)) % 2;
  function fillCanvas(color: string): void {
    context.fillStyle = color;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  // A canvas writes a colour's alpha out only when it is less than 1.
  const isTranslucent = colors.some((color) => {
    context.fillStyle = color;
    return /rgba|\//.test(context.fillStyle);
  });

  context.clearRect(0, 0, canvas.width, canvas.height);
  // The fog lies behind the canvas, so what is lit gets the page's colour under it. Only CSS knows the scheme.
  if (inFog && isTranslucent) {
    canvas.style.background = 'Canvas';
    fillCanvas(getComputedStyle(canvas).backgroundColor);
  }
  canvas.style.background = inFog ? ink('fog') : '';
  fillCanvas(ink('field'));
  context.save();
  // The checker leaves the field as translucent as it is.
  if (isTranslucent) context.globalCompositeOperation = 'source-atop';
  if (checker !== 'field') {
    for (let cell = 0; cell < width * height; cell++) if (!parityOf(cell)) cover(cell, colors[0]!);
  }
  context.restore();
  if (backdrop) {
    context.globalAlpha = backdrop.opacity ?? 1;
    drawCentred(context, pictures.get(urlOf(backdrop.image))!, backdrop.size);
    context.globalAlpha = 1;
  }

  const copy = (backdrop || isTranslucent) && context.createPattern(canvas, 'no-repeat');
  const showsPage = isTranslucent && !inFog;
  const fill = (cell: CellIndex): void => cover(cell, copy || colors[parityOf(cell)]!);
  return {
    repaint(cell) {
      if (showsPage) clear(cell);
      fill(cell);
    },
    veil(cell) {
      context.save();
      context.globalAlpha = VEIL;
      if (showsPage) {
        context.globalCompositeOperation = 'destination-out';
        cover(cell, '#000');
        context.globalCompositeOperation = 'lighter';
      }
      fill(cell);
      context.restore();
    },
  };
}
