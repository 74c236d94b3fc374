import type { Paint } from '../../themes/theme';

/** The colours that colors.css puts on the canvas, in its order. */
const NAMES = ['field', 'wall', 'food', 'danger', 'prize', 'fog', 'body', 'seat1', 'seat2', 'seat3'];

export const seatPaint = (seat: number): Paint => NAMES[6 + seat]!;

/** Turns a paint into a colour that a canvas takes. `own` is the colour of the thing being drawn. */
export type Palette = (paint?: Paint, own?: Paint) => string;

export function readPalette(canvas: HTMLCanvasElement): Palette {
  const colors = getComputedStyle(canvas).textShadow.match(/\w+\(.*?\)/g);
  const mixed: Record<Paint, Record<Paint, string>> = {};
  const name = (paint: Paint, own: Paint): string =>
    paint.replace(/\w+/g, (word) =>
      word === 'own' ? name(own, '') : (colors?.[NAMES.indexOf(word)] ?? word),
    );
  return (paint = 'own', own = '') => ((mixed[own] ??= {})[paint] ??= name(paint, own));
}
