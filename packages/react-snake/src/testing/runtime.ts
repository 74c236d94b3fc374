import { checkOptions } from '../runtime/checkOptions';
import { createRuntime } from '../runtime/runtime';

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

/** What the tabs of one browser share. */
export function createFakeStorage() {
  const texts = new Map();
  const read = (key) => JSON.parse(texts.get(key) ?? '{"best":{}}');
  const storage = {
    texts,
    writes: 0,
    read,
    write(key, change) {
      const data = read(key);
      change(data);
      texts.set(key, JSON.stringify(data));
      storage.writes++;
      return true;
    },
  };
  return storage;
}

/** A runtime as a mounted game has it, with no React and no page. */
export function openRuntime(props, { storage = createFakeStorage(), clock = createFakeClock() } = {}) {
  const runtime = createRuntime(checkOptions(props), { clock, storage, focusBoard() {} });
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
    state,
    runUntil,
    close: runtime.attach(),
    tick: () => runtime.game.tick,
    change: (changes) => runtime.configure(checkOptions({ ...props, ...changes })),
    playTo: (tick) => runUntil(() => runtime.game.tick >= tick),
    playOut: () => runUntil(() => state().status !== 'playing'),
  };
}
