// Checks a dropped file, and makes a picture of it.
import { refuse } from '../problem';
import { isFile } from './fields';

const MAX_MEGABYTES = 10;
const MAX_MEGAPIXELS = 25;

const TYPES: Record<string, string> = { svg: 'svg+xml', jpg: 'jpeg' };

export interface Picture {
  blob: Blob;
  /** Good in this page only. */
  url: string;
}

export const pictureFrom = (blob: Blob): Picture => ({ blob, url: URL.createObjectURL(blob) });

export const stemOf = (file: string): string => file.slice(0, file.lastIndexOf('.'));
const extensionOf = (file: string): string => file.slice(file.lastIndexOf('.') + 1);

/** A file with no extension gets that of its type. */
export function nameOf({ name, type }: File): string {
  const names = [name, `${name}.${type.replace(/^image\/|\+xml$/g, '')}`];
  return names.find(isFile) ?? refuse((say) => say.wrongType(name));
}

/** `logo-2.svg` and so on, if the name is taken. */
export function freeName(file: string, isTaken: (file: string) => boolean): string {
  let free = file;
  for (let count = 2; isTaken(free); count++) free = `${stemOf(file)}-${count}.${extensionOf(file)}`;
  return free;
}

export async function isSameFile(a: Blob, b: Blob): Promise<boolean> {
  if (a.size !== b.size) return false;
  const [first, second] = [new Uint8Array(await a.arrayBuffer()), new Uint8Array(await b.arrayBuffer())];
  return first.every((byte, index) => byte === second[index]);
}

/** Its size is known once it has loaded, before any memory goes to its pixels. */
export const loadImage = (url: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: url, onload: () => resolve(image), onerror: reject });
  });

/** Throws a `Problem` for a file that is too big or cannot be shown. */
export async function readPicture(file: File, name: string): Promise<Picture> {
  if (file.size > MAX_MEGABYTES * 1e6) refuse((say) => say.tooHeavy(name, MAX_MEGABYTES));
  const broken = (): never => refuse((say) => say.broken(name));
  const extension = extensionOf(name).toLowerCase();
  // A copy, as the file itself may be changed or moved.
  const bytes = await file.arrayBuffer().catch(broken);
  const picture = pictureFrom(new Blob([bytes], { type: `image/${TYPES[extension] ?? extension}` }));
  try {
    const { width, height } = await loadImage(picture.url).catch(broken);
    if (extension === 'svg') return picture;
    if (width * height > MAX_MEGAPIXELS * 1e6) refuse((say) => say.tooLarge(name, MAX_MEGAPIXELS));
    // An image that was cut short still loads, but gives no bitmap.
    (await createImageBitmap(picture.blob).catch(broken)).close();
    return picture;
  } catch (problem) {
    URL.revokeObjectURL(picture.url);
    throw problem;
  }
}
