import { act, cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';

/** Gives each test a clock and a display that move only when it says so. */
export function useFakeDisplay() {
  let callbacks = new Map();
  let lastId = 0;
  let untilFrame = 0;

  const display = {
    hertz: 60,
    /** The animation frames that had something to run. */
    frames: 0,
    pending: () => callbacks.size + vi.getTimerCount(),

    run(ms) {
      for (let left = ms; left > 0;) {
        untilFrame ||= 1000 / display.hertz;
        const passed = Math.min(left, untilFrame);
        act(() => void vi.advanceTimersByTime(passed));
        left -= passed;
        untilFrame -= passed;
        if (!untilFrame && callbacks.size) act(paint);
      }
    },

    /** Time passes with the main thread blocked, so no frame comes. */
    stall: (ms) => act(() => void vi.advanceTimersByTime(ms)),
  };

  function paint() {
    const due = callbacks;
    callbacks = new Map();
    display.frames++;
    for (const callback of due.values()) callback(performance.now());
  }

  beforeEach(() => {
    vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
    });
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
    vi.stubGlobal('requestAnimationFrame', (callback) => callbacks.set(++lastId, callback) && lastId);
    vi.stubGlobal('cancelAnimationFrame', (id) => callbacks.delete(id));
    Object.assign(display, { hertz: 60, frames: 0 });
    callbacks.clear();
    untilFrame = 0;
  });

  afterEach(() => {
    cleanup();
    localStorage.clear();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  return display;
}
