// The visitor's pictures, as addresses that hold their bytes.
import type { Params } from '../../model/route';
import { filesIn } from '../studio/fields';
import { loadImage, type Picture } from '../studio/picture';
import type { Shelf } from '../studio/shelf';

/** In pixels: sharp on any screen, as a backdrop and as anything else. */
const BACKDROP_SIDE = 1600;
const SIDE = 640;

/** A photograph from a phone would make the game fifty times as heavy. */
async function scaledDown({ blob, url }: Picture, side: number): Promise<Blob> {
  const image = await loadImage(url);
  const scale = side / Math.max(image.width, image.height);
  if (scale >= 1 || blob.type === 'image/svg+xml') return blob;
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const smaller = await canvas.convertToBlob({ type: blob.type === 'image/jpeg' ? blob.type : 'image/png' });
  return smaller.size < blob.size ? smaller : blob;
}

const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsDataURL(blob);
  });

/** By the name of each file that these settings use and this browser has. */
export async function embeddedPictures(values: Params, shelf: Shelf): Promise<Map<string, string>> {
  const embedded = new Map<string, string>();
  for (const file of filesIn(values).filter((name) => shelf.has(name))) {
    const side = file === values['brand.backdrop'] ? BACKDROP_SIDE : SIDE;
    embedded.set(file, await dataUrlOf(await scaledDown(shelf.get(file)!, side)));
  }
  return embedded;
}
