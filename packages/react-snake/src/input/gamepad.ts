import type { Runtime } from '../runtime/interface';
import type { Intent } from '../runtime/options';
import { all, hasFocusWithin, listen } from '../page/events';
import { windowOf } from '../page/window';
import { hearsGlobalKeys, obey } from './intent';
import { clearDirection } from './swipe';

/** Button numbers of the standard layout. */
const BUTTONS: Record<number, Intent> = {
  0: 'start',
  1: 'back',
  2: 'undo',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.5;

/** By port. An unplugged pad leaves its port empty. */
function readPorts(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // No permission, or no such API.
  }
}

function pressedIntents({ buttons }: Gamepad): Intent[] {
  return buttons.flatMap(({ pressed }, button) => (pressed && BUTTONS[button]) || []);
}

function stickIntents({ axes: [x = 0, y = 0] }: Gamepad): Intent[] {
  const direction = clearDirection(x, y, STICK_THRESHOLD);
  return direction ? [direction] : [];
}

/**
 * Pedals, headsets and some mice show up as gamepads too, with an axis or a button that is held for ever. So a
 * device joins once it is seen at rest. A standard pad may join with the very press that reveals it to the page.
 */
function canJoin(pad: Gamepad): boolean {
  const pressed = pressedIntents(pad).length > 0;
  if (pressed) return pad.mapping === 'standard';
  return pad.axes.length >= 2 && stickIntents(pad).length === 0;
}

/** Gamepads send no events, so they are polled: only while one is connected and the game has the keys. */
export function attachGamepads(root: HTMLElement, runtime: Runtime): () => void {
  const { store } = runtime;
  /** The pad of each person. One that is unplugged leaves a gap for the next to join, so the others keep theirs. */
  const joined: ({ port: number; held: Intent[] } | undefined)[] = [];
  let frame: number | undefined;

  function admit(ports: (Gamepad | null)[]): void {
    joined.forEach((entry, person) => {
      if (entry && !ports[entry.port]) joined[person] = undefined;
    });
    ports.forEach((pad, port) => {
      if (!pad || joined.some((entry) => entry?.port === port) || !canJoin(pad)) return;
      const gap = joined.indexOf(undefined);
      joined[gap < 0 ? joined.length : gap] = { port, held: stickIntents(pad) };
    });
  }

  function poll(): void {
    frame = undefined;
    const { visible, status } = store.getState();
    if (!visible || !(hasFocusWithin(root) || hearsGlobalKeys(runtime))) return;
    const ports = keepPolling();
    joined.forEach((entry, person) => {
      const pad = entry && ports[entry.port];
      if (!pad) return;
      const before = entry.held;
      entry.held = [...pressedIntents(pad), ...stickIntents(pad)];
      for (const intent of entry.held.filter((each) => !before.includes(each))) {
        // The pause button is labelled Start on most pads, so it starts a game too.
        obey(runtime, intent === 'pause' && status !== 'playing' ? 'start' : intent, person);
      }
    });
  }

  function keepPolling(): (Gamepad | null)[] {
    const ports = readPorts();
    admit(ports);
    if (ports.some(Boolean)) frame ??= requestAnimationFrame(poll);
    return ports;
  }

  keepPolling();
  return all(
    listen(windowOf(root), { gamepadconnected: keepPolling, gamepaddisconnected: keepPolling }),
    listen(root, { focusin: keepPolling }),
    store.subscribe((state, before) => {
      if (state.visible !== before.visible || state.status !== before.status) keepPolling();
    }),
    () => frame !== undefined && cancelAnimationFrame(frame),
  );
}
