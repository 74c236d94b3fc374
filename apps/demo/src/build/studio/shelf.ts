// The visitor's pictures, by the name of their file. The browser's cache storage keeps them; none is ever sent.
import { type Picture, pictureFrom } from './picture';

const CACHE = 'snakekit-pictures';

export type Shelf = ReadonlyMap<string, Picture>;

interface State {
  shelf: Shelf;
  /** What was kept from earlier visits has been read. */
  loaded: boolean;
  /** Storage is blocked or full, so a picture lasts until the page closes. */
  unkept: boolean;
}

let state: State = { shelf: new Map(), loaded: false, unkept: false };
const listeners = new Set<() => void>();

function update(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

const keyOf = (file: string): string => `/?${new URLSearchParams({ file })}`;

async function inCache(act: (cache: Cache) => Promise<unknown>): Promise<void> {
  try {
    await act(await caches.open(CACHE));
  } catch {
    update({ unkept: true });
  }
}

/** Takes in what is stored and not on the shelf yet, also from another tab. */
export async function loadShelf(): Promise<void> {
  const found: [string, Picture][] = [];
  await inCache(async (cache) => {
    for (const request of await cache.keys()) {
      const file = new URL(request.url).searchParams.get('file')!;
      const response = !state.shelf.has(file) && (await cache.match(request));
      if (response) found.push([file, pictureFrom(await response.blob())]);
    }
  });
  update({ shelf: new Map([...found, ...state.shelf]), loaded: true });
}

export async function shelve(file: string, picture: Picture): Promise<void> {
  update({ shelf: new Map(state.shelf).set(file, picture) });
  await inCache((cache) => cache.put(keyOf(file), new Response(picture.blob)));
}

export async function discard(files: string[]): Promise<void> {
  for (const file of files) URL.revokeObjectURL(state.shelf.get(file)!.url);
  update({ shelf: new Map([...state.shelf].filter(([file]) => !files.includes(file))) });
  await inCache((cache) => Promise.all(files.map((file) => cache.delete(keyOf(file)))));
}

export const readShelf = (): State => state;

export function watchShelf(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
