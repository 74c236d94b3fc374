import type { Clock } from './clock';

const QUICK_BATCH_MS = 0.5;

/**
 * Calls `step` until it says that no work is left, and then gives `true`, or until the time is up. Reading the
 * clock costs as much as a plain move, so while steps are quick it may be read only once per `largestBatch`.
 */
export function workFor(clock: Clock, milliseconds: number, step: () => boolean, largestBatch = 1): boolean {
  const start = clock.now();
  for (let before = start, batch = 1; ;) {
    for (let count = 0; count < batch; count++) if (!step()) return true;
    const now = clock.now();
    if (now - start >= milliseconds) return false;
    batch = now - before < QUICK_BATCH_MS ? Math.min(batch * 2, largestBatch) : 1;
    before = now;
  }
}
