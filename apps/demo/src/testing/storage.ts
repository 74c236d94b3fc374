import { vi } from 'vitest';

/** A `localStorage` that holds these items, and at most `quota` characters. */
export function stubStorage(items = {}) {
  const sizeOf = (all) => Object.entries(all).flat().join('').length;
  const storage = {
    items,
    quota: Infinity,
    /** Leaves room for this many more characters. */
    fill: (room = 0) => void (storage.quota = sizeOf(items) + room),
    dataOf: (name) => JSON.parse(items[`snakekit:${name}`]).data,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (sizeOf({ ...items, [key]: text }) > Math.max(storage.quota, sizeOf(items))) throw new Error('full');
      items[key] = text;
    },
  };
  vi.stubGlobal('localStorage', storage);
  vi.resetModules();
  return storage;
}

export const asStored = (data) => JSON.stringify({ version: 1, data });
