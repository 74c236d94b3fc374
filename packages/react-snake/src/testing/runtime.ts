import { checkOptions } from '../runtime/checkOptions';
import { createRuntime } from '../runtime/runtime';
import { createFakeBrowser } from './browser';

const FRAME_MS = 16;

/** A clock that moves only when a test says so. */
export function createFakeClock() {
  const planned = new Set();
  let time = 0;

  function plan(at, callback) {
    const entry = { at, callback };
    planned.add(entry);
    return () => void planned.delete(entry);
  }

  return {
    now: () => time,
    after: (delay, callback) => plan(time + delay, callback),
    nextFrame: (callback) => plan((Math.floor(time / FRAME_MS) + 1) * FRAME_MS, callback),
    pending: () => planned.size,
    /** Time passes inside a callback, as in costly work. */
    spend: (ms) => void (time += ms),
    run(ms) {
      for (const end = time + ms; ;) {
        const next = [...planned].sort((a, b) => a.at - b.at)[0];
        time = Math.max(time, Math.min(next?.at ?? end, end));
        if (!next || next.at > end) return;
        planned.delete(next);
        next.callback(time);
      }
    },
  };
}

/** A runtime as a mounted game has it, with no React and no page. */
export function openRuntime(props, { browser = createFakeBrowser(), clock = createFakeClock() } = {}) {
  const tab = browser.openTab();
  const runtime = createRuntime(checkOptions(props), { clock, disk: tab });
  runtime.configure(checkOptions(props));
  const state = runtime.store.getState;
  const runUntil = (isDone) => {
    for (let waited = 0; !isDone(); waited += FRAME_MS) {
      if (waited > 600_000) throw new Error(`The game stands still on move ${runtime.game.tick}`);
      clock.run(FRAME_MS);
    }
  };
  return {
    ...runtime.actions,
    runtime,
    clock,
    tab,
    state,
    runUntil,
    close: runtime.attach(),
    tick: () => runtime.game.tick,
    change: (changes) => runtime.configure(checkOptions({ ...props, ...changes })),
    playTo: (tick) => runUntil(() => runtime.game.tick >= tick),
    playOut: () => runUntil(() => state().status !== 'playing'),
  };
}
