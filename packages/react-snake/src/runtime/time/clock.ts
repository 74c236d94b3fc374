/** Calls off what was planned. It does nothing once that has happened. */
export type Cancel = () => void;

/** All that the runtime knows of time, so that a test can supply its own. Times are in milliseconds. */
export interface Clock {
  now(): number;
  after(delay: number, callback: () => void): Cancel;
  /** Calls back before the display's next frame, with the time at which that frame began. */
  nextFrame(callback: (time: number) => void): Cancel;
}

/** The time that moves may take in one frame. The rest of the frame belongs to drawing and to the host's page. */
export const FRAME_BUDGET_MS = 8;

const MOST_PER_SECOND = 10;

/** Makes a function that says whether something may happen again, or is happening as fast as a loop. */
export function createRateLimit(clock: Clock): () => boolean {
  let since = -Infinity;
  let count = 0;
  return () => {
    if (clock.now() - since >= 1000) {
      since = clock.now();
      count = 0;
    }
    return ++count <= MOST_PER_SECOND;
  };
}
