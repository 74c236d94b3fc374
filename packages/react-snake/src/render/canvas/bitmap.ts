import type { Layer } from '../../themes/theme';
import { min } from '../math';
import { drawCentred, type Pictures, urlOf } from './pictures';

/** The font's size as a share of its square. An emoji is about a fifth wider than its font's size. */
const FONT_SHARE = 0.8;

/**
 * Draws an image or a text on a square canvas of its own. Copying that on each frame is far cheaper than
 * scaling a photo or shaping a text, and setting a font on the board's canvas would slow every later `save`.
 */
export function bitmapOf(
  { image, text = '', color, line = 0, size = 24, opacity = 1 }: Layer,
  pixelsPerUnit: number,
  font: string,
  pictures: Pictures,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const side = (canvas.width = canvas.height = Math.ceil(size * pixelsPerUnit));
  const context = canvas.getContext('2d')!;
  context.globalAlpha = opacity;
  if (image) {
    const picture = pictures.get(urlOf(image));
    if (picture) drawCentred(context, picture, 1);
    return canvas;
  }

  // Some text fonts hold a few emoji as thin outlines.
  const family = /\p{Emoji_Presentation}/u.test(text) ? `'Noto Color Emoji',${font}` : font;
  context.font = `800 ${side}px ${family}`;
  context.font = `800 ${side * min(FONT_SHARE, (0.92 * side) / context.measureText(text).width)}px ${family}`;
  const {
    width,
    actualBoundingBoxAscent: above,
    actualBoundingBoxDescent: below,
  } = context.measureText(text);
  context.fillStyle = context.strokeStyle = color!;
  context.lineWidth = line * pixelsPerUnit;
  context.lineJoin = 'round';
  context[line ? 'strokeText' : 'fillText'](text, (side - width) / 2, (side + above - below) / 2);
  return canvas;
}
