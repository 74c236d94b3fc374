import { SnakeError } from '@snakekit/core';
import type { ImageSource, Layer } from '../../themes/theme';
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

/** Firefox gives no size for an SVG that has only a `viewBox`. */
export const ratioOf = (image: HTMLImageElement): number => image.naturalWidth / image.naturalHeight || 1;

/** Draws a picture in the middle of a canvas: within a `share` of it, or without one, all over it. */
export function drawCentred(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  share?: number,
): void {
  const { width, height } = context.canvas;
  const ratio = ratioOf(image);
  const wide = share === undefined ? max(width, height * ratio) : share * min(width, height * ratio);
  const high = wide / ratio;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
}
