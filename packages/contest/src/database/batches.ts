import { setImmediate } from 'node:timers/promises';
import { uniqBy } from 'es-toolkit';

const LARGEST_BATCH = 200;

interface Job<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Items that come while `run` is busy go together in its next call, so a crowd shares one transaction and one
 * write to the disk. A lone item waits for no timer. No batch has two items with the same key.
 */
export function inBatches<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  keyOf: (item: Item) => string,
): (item: Item) => Promise<Result> {
  const waiting = new Set<Job<Item, Result>>();
  let busy = false;

  async function work(): Promise<void> {
    busy = true;
    while (waiting.size) {
      // SQLite never leaves the event loop, so requests that have arrived get their turn here.
      await setImmediate();
      const jobs = uniqBy([...waiting], ({ item }) => keyOf(item)).slice(0, LARGEST_BATCH);
      try {
        const results = await run(jobs.map(({ item }) => item));
        jobs.forEach((job, index) => job.resolve(results[index]!));
        for (const job of jobs) waiting.delete(job);
      } catch (error) {
        // The database is away, so nothing piles up behind it. Pages send their scores again.
        for (const job of waiting) job.reject(error);
        waiting.clear();
      }
    }
    busy = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.add({ item, resolve, reject });
      if (!busy) void work();
    });
}
