import { isObject } from '@snakekit/core/checks';
import type { PlayerData, PlayerStorage } from '../runtime/records';

const VERSION = 1;

/** Throws if storage is blocked, or holds anything that this version did not write. */
function load(key: string): PlayerData {
  const text = localStorage.getItem(key) ?? JSON.stringify({ version: VERSION, best: {} });
  const data = JSON.parse(text) as PlayerData & { version: unknown };
  const isOurs =
    data.version === VERSION && isObject(data.best) && Object.values(data.best).every(Number.isFinite);
  if (!isOurs) throw new Error('The key holds other data');
  return data;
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
      const data = load(key);
      change(data);
      localStorage.setItem(key, JSON.stringify(data));
      return true;
    } catch {
      return false; // Blocked, full or unreadable.
    }
  },
};
