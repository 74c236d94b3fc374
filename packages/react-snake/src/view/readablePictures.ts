// A card is read back from its canvas, which a browser allows only on conditions.
import { SnakeError } from '@snakekit/core';
import { loadPicture, type Pictures } from '../render/canvas/pictures';

/** The card does not wait longer than this for a picture. */
const PATIENCE_MS = 8000;

/** Gives the bytes of a few pixels. Throws a `SecurityError` if what was drawn may not be read. */
function readBack(draw: (context: CanvasRenderingContext2D) => void): Uint8ClampedArray {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  draw(context);
  return context.getImageData(0, 0, 4, 4).data;
}

/** Against fingerprinting, some browsers add faint noise to what is read, and some give stripes or white. */
export function checkCanvasIsReadable(): void {
  const bytes = readBack((context) => context.fillRect(0, 0, 4, 4));
  if (bytes.some((byte, index) => index % 4 < 3 && byte > 16)) {
    throw new SnakeError(
      'The browser hides what a canvas holds, to resist fingerprinting. Allow canvas access for this site.',
      { code: 'canvas-unreadable' },
    );
  }
}

async function loadIfReadable(url: string): Promise<HTMLImageElement> {
  const image = await loadPicture(url, 'anonymous');
  readBack((context) => context.drawImage(image, 0, 0, 1, 1));
  return image;
}

async function fetchAsDataUrl(url: string): Promise<string> {
  const blob = await (await fetch(url, { cache: 'reload' })).blob();
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  return reader.result as string;
}

/**
 * The second try mends two things. The cache may hold the answer that the game got, which asked for no CORS
 * headers. And an SVG with a `<foreignObject>` can be read back only when it comes from a data URL.
 */
async function loadReadable(url: string): Promise<HTMLImageElement> {
  try {
    return await loadIfReadable(url).catch(() => fetchAsDataUrl(url).then(loadIfReadable));
  } catch (cause) {
    const message = `A picture did not load, or needs Access-Control-Allow-Origin: ${url.slice(0, 200)}`;
    throw new SnakeError(message, { cause });
  }
}

function loadInTime(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new SnakeError(`A picture took too long: ${url}`)), PATIENCE_MS);
    loadReadable(url)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** One that fails is reported and left out. */
export async function loadReadablePictures(
  urls: string[],
  onError: (error: Error) => void,
): Promise<Pictures> {
  const pictures: Pictures = new Map();
  await Promise.all(
    [...new Set(urls)].map((url) => loadInTime(url).then((image) => pictures.set(url, image), onError)),
  );
  return pictures;
}
