import { useSyncExternalStore } from 'react';

const VERSION = 1;

interface Stored<T> {
  data: T;
  /** Storage is blocked or full, or holds what this release cannot read. Changes last until the page closes. */
  unsaved: boolean;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/** One value in `localStorage`, shared with other tabs. What it cannot read, it never overwrites. */
export function createStore<T>(name: string, empty: T, isValid: (data: unknown) => boolean) {
  const key = `snakekit:${name}`;
  const listeners = new Set<() => void>();
  let state: Stored<T> = { data: empty, unsaved: false };
  let seen: string | null = null;
  let readable = true;

  function read(): Stored<T> {
    try {
      const text = localStorage.getItem(key);
      if (text === seen) return state;
      seen = text;
      const { version, data } = text === null ? { version: VERSION, data: empty } : JSON.parse(text);
      readable = version === VERSION && isValid(data);
      if (readable) state = { data, unsaved: false };
    } catch {
      readable = false;
    }
    if (!readable && !state.unsaved) state = { ...state, unsaved: true };
    return state;
  }

  /** Starts from what is stored at this moment, which another tab may have changed. */
  function update(change: (data: T) => T): void {
    state = { data: change(read().data), unsaved: true };
    try {
      if (readable) {
        const text = JSON.stringify({ version: VERSION, data: state.data });
        localStorage.setItem(key, text);
        seen = text;
        state.unsaved = false;
      }
    } catch {
      // Full: `unsaved` tells the page.
    }
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    addEventListener('storage', listener);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', listener);
    };
  }

  return { read, update, subscribe };
}

export const useStored = <T>(store: ReturnType<typeof createStore<T>>): Stored<T> =>
  useSyncExternalStore(store.subscribe, store.read);
