import { SnakeError } from '@snakekit/core';
import { useState } from 'react';
import { browserClock } from '../page/clock';
import { createLoop, type LoopOptions } from '../runtime/time/loop';
import { useBeforePaint } from './useBeforePaint';

const MAX_TICKS_PER_SECOND = 1e6;

/**
 * A fixed-step clock on `requestAnimationFrame`. It keeps its rate on any display, never bursts after a stall,
 * always calls the newest callbacks, and causes no render.
 */
export function useSnakeLoop(options: LoopOptions): void {
  const rate = options.ticksPerSecond;
  if (!(rate >= 0 && rate <= MAX_TICKS_PER_SECOND)) {
    throw new SnakeError(`ticksPerSecond must be a number from 0 to ${MAX_TICKS_PER_SECOND}, got ${rate}`);
  }
  const [loop] = useState(() => createLoop(browserClock));
  useBeforePaint(() => () => loop.stop(), [loop]);
  useBeforePaint(() => loop.update(options));
}
