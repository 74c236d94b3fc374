import { type Cancel, type Clock, FRAME_BUDGET_MS } from './clock';

export interface LoopOptions {
  /** While this is false there is no frame and no timer, and the time towards the next tick is kept. */
  running: boolean;
  /** From 0 to 1,000,000. It may exceed the display's rate: a frame then runs several ticks. */
  ticksPerSecond: number;
  /** Called once per step of the clock, inside an animation frame. */
  onTick: () => void;
  /**
   * Called on every frame, after its ticks, with the share of the time to the next tick that has passed.
   * Without it, the loop sleeps between ticks.
   */
  onFrame?: ((progress: number) => void) | undefined;
  /** When this changes, the time towards the next tick starts again from nothing. */
  resetKey?: unknown;
}

/** A frame that comes later than this was held up. The time lost is dropped, not caught up. */
const STALL_MS = 120;
/** A wait of two frames or less is not worth a timer, which could miss the frame that it waits for. */
const SHORTEST_SLEEP_MS = 34;
const LONGEST_SLEEP_MS = 1e9;
/** Keeps rounding from putting a tick off by a frame. */
const SLACK = 1e-9;

export interface Loop {
  /** Call it whenever an option may have changed, also from within a tick. */
  update(options: LoopOptions): void;
  stop(): void;
}

/** Ticks at a fixed rate, or as near to it as the budget of each frame allows. */
export function createLoop(clock: Clock): Loop {
  let options: LoopOptions | undefined;
  let progress = 0;
  /** The time up to which `progress` is counted; none before the first frame of a run. */
  let counted: number | undefined;
  /** The time for which the coming frame was planned. */
  let planned = 0;
  let ticksPerMs = 0;
  let cancel: Cancel | undefined;

  function requestFrame(): void {
    cancel = clock.nextFrame(onAnimationFrame);
  }

  function planNextFrame(now: number): void {
    cancel?.();
    if (!options?.running) return;
    ticksPerMs = options.ticksPerSecond / 1000;
    const wait = Math.min((1 - progress) / ticksPerMs, LONGEST_SLEEP_MS);
    if (options.onFrame || wait <= SHORTEST_SLEEP_MS) return requestFrame();
    planned = now + wait;
    cancel = clock.after(Math.ceil(wait), requestFrame);
  }

  const isDue = (): boolean => !!options?.running && progress >= 1 - SLACK;

  /** Ticks that do not fit in the frame are dropped, so a slow game slows down and leaves the page alive. */
  function runDueTicks(): void {
    if (!isDue()) return;
    const deadline = clock.now() + FRAME_BUDGET_MS;
    do {
      progress--;
      options!.onTick();
    } while (isDue() && clock.now() < deadline);
    if (progress >= 1) progress %= 1;
  }

  function onAnimationFrame(time: number): void {
    // A frame is stamped with its start, which can lie just before the timer that asked for it.
    const now = counted === undefined ? time : Math.max(time, planned);
    const gained = (now - (counted ?? now)) * ticksPerMs;
    progress = now - planned > STALL_MS ? Math.min(progress + gained, 1) : progress + gained;
    counted = planned = now;
    try {
      runDueTicks();
      if (options?.running) options.onFrame?.(Math.max(progress, 0));
    } finally {
      // Ticks that a throw cut off are not owed later.
      if (progress >= 1) progress = 0;
      planNextFrame(now);
    }
  }

  return {
    update(next: LoopOptions): void {
      const before = options;
      options = next;
      const resets = next.resetKey !== before?.resetKey;
      if (resets) progress = 0;
      if (resets || !next.running) counted = undefined;
      const samePlan =
        next.running === before?.running &&
        next.ticksPerSecond === before.ticksPerSecond &&
        !next.onFrame === !before.onFrame;
      if (samePlan && !resets) return;
      cancel?.();
      planned = counted ?? 0;
      if (next.running) requestFrame();
    },
    stop(): void {
      if (options) this.update({ ...options, running: false });
    },
  };
}
