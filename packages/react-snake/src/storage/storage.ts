import type { Saved, PlayerStorage } from '../runtime/records';

const VERSION = 1;

/** Throws if storage is blocked, or holds anything that this version did not write. */
function load(key: string): Saved {
  const text = localStorage.getItem(key);
  const saved = (text === null ? { version: VERSION, best: {} } : JSON.parse(text)) as Saved & {
    version: unknown;
  };
  if (saved.version !== VERSION || saved.best.constructor !== Object) throw saved;
  if (!Object.values(saved.best).every(Number.isFinite)) throw saved;
  return saved;
}

/** `localStorage`, where it works. What cannot be read is left as it is, and the game plays on from memory. */
export const browserStorage: PlayerStorage = {
  read(key) {
    try {
      return load(key);
    } catch {
      return undefined;
    }
  },
  write(key, change) {
    try {
      const saved = load(key);
      change(saved);
      localStorage.setItem(key, JSON.stringify(saved));
    } catch {
      // Blocked, full or unreadable.
    }
  },
};
