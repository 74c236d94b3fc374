import type { Paint } from '../themes/theme';

/** The colours that colors.css puts on the canvas, in its order. */
const NAMES = ['field', 'wall', 'food', 'danger', 'prize', 'fog', 'body', 'seat1', 'seat2', 'seat3'];

export const seatPaint = (seat: number): Paint => NAMES[6 + seat]!;

/** Turns a paint into a colour that a canvas takes. `own` is the colour of the thing being drawn. */
export type Palette = (paint?: Paint, own?: Paint) => string;

export function readPalette(context: CanvasRenderingContext2D): Palette {
  const colors = getComputedStyle(context.canvas).textShadow.match(/\w+\(.*?\)/g);
  const mixed: Record<Paint, Record<Paint, string>> = {};
  const name = (paint: Paint, own: Paint): string =>
    paint.replace(/\w+/g, (word) =>
      word === 'own' ? name(own, '') : (colors?.[NAMES.indexOf(word)] ?? word),
    );
  const parse = (color: string): string => {
    context.fillStyle = color;
    return context.fillStyle;
  };
  // Chromium parses a colour again each time that it is set, and a mix takes twenty times as long as hex.
  const toHex = (color: string): string =>
    parse(
      parse(`color-mix(in srgb,${color},${color})`).replace(
        /^color.*/,
        (srgb) => `rgb(${srgb.match(/[-\d][-\d.e]*/g)!.map((part, index) => +part * (index < 3 ? 255 : 1))})`,
      ),
    );
  return (paint = 'own', own = '') => ((mixed[own] ??= {})[paint] ??= toHex(name(paint, own)));
}
