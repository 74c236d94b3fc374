import { useSyncExternalStore } from 'react';

const VERSION = 1;

interface Stored<T> {
  data: T;
  /** Storage is blocked or full, or holds what this release cannot read. Changes last until the page closes. */
  unsaved: boolean;
}

type Change<T> = (data: T) => T;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/**
 * One value in `localStorage`, shared with other tabs. What it cannot read, it never overwrites, and what it could
 * not read back, it never writes.
 */
export function createStore<T>(name: string, empty: T, isValid: (data: unknown) => boolean) {
  const key = `snakekit:${name}`;
  const listeners = new Set<() => void>();
  let state: Stored<T> = { data: empty, unsaved: false };
  let seen: string | null = null;
  let readable = true;
  /** Changes that storage has not taken. They are made again on top of whatever another tab writes. */
  let pending: Change<T>[] = [];

  function read(): Stored<T> {
    try {
      const text = localStorage.getItem(key);
      if (text === seen) return state;
      seen = text;
      const { version, data } = text === null ? { version: VERSION, data: empty } : JSON.parse(text);
      readable = version === VERSION && isValid(data);
      if (readable) {
        state = { data: pending.reduce<T>((sum, change) => change(sum), data), unsaved: pending.length > 0 };
      }
    } catch {
      readable = false;
    }
    if (!readable && !state.unsaved) state = { ...state, unsaved: true };
    return state;
  }

  function write(text: string): boolean {
    try {
      localStorage.setItem(key, text);
      seen = text;
      return true;
    } catch {
      return false;
    }
  }

  /** Starts from what is stored at this moment, which another tab may have changed. */
  function update(change: Change<T>): void {
    const data = change(read().data);
    const text = JSON.stringify({ version: VERSION, data });
    if (!isValid(JSON.parse(text).data))
      throw new Error(`${key} was left as it is: the change is not valid.`);
    const saved = readable && write(text);
    if (saved) pending = [];
    else pending.push(change);
    state = { data, unsaved: !saved };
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
