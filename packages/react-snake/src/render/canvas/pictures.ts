import { SnakeError } from '@snakekit/core';
import type { Backdrop, ImageSource, Layer } from '../../themes/theme';
import type { Brush } from './brush';
import { max, min } from '../math';

/** The pictures that have been asked for, by address. One that is loading or has failed has no image. */
export type Pictures = Map<string, HTMLImageElement | undefined>;

export const urlOf = (source: ImageSource): string => (typeof source === 'string' ? source : source.src);

/** The addresses of all the pictures in any part of a theme's art. */
export function urlsIn(art: unknown): string[] {
  if (!art || typeof art !== 'object') return [];
  const { image } = art as Layer;
  // `things` may hold a sprite that is called `image`.
  return image && !Array.isArray(image) ? [urlOf(image)] : Object.values(art).flatMap(urlsIn);
}

export const loadPicture = (url: string, crossOrigin: string | null = null): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new SnakeError(`A picture did not load: ${url.slice(0, 200)}`));
    image.crossOrigin = crossOrigin;
    image.src = url;
  });

/** Draws a picture in the middle of a canvas: within a `share` of it, or without one, all over it. */
export function drawCentred(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  share?: number,
): void {
  const { width, height } = context.canvas;
  // Firefox gives no size for an SVG that has only a `viewBox`.
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const wide = share === undefined ? max(width, height * ratio) : share * min(width, height * ratio);
  const high = wide / ratio;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
}

/** Paints over the bare field, and gives a copy of the result. */
export function paintBackdrop({ context, pictures }: Brush, backdrop: Backdrop): CanvasPattern {
  context.save();
  context.globalAlpha = backdrop.opacity ?? 1;
  drawCentred(context, pictures.get(urlOf(backdrop.image))!, backdrop.size);
  context.restore();
  return context.createPattern(context.canvas, 'no-repeat')!;
}
