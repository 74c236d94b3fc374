import type { Runtime } from '../runtime/interface';
import { all, hasFocusWithin, listen, windowOf } from '../page/events';
import { type Intent, obey } from './intent';
import { clearDirection } from './swipe';

/** Button numbers of the standard layout. */
const BUTTONS: Record<number, Intent> = {
  0: 'start',
  1: 'back',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.5;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    return []; // No permission, or no such API.
  }
}

const heldIntents = ({ buttons, axes: [x = 0, y = 0] }: Gamepad): (Intent | false | undefined)[] => [
  ...buttons.map(({ pressed }, button) => pressed && BUTTONS[button]),
  clearDirection(x, y, STICK_THRESHOLD),
];

/** Gamepads send no events, so they are polled: only while one is connected and the game has the keys. */
export function attachGamepads(root: HTMLElement, runtime: Runtime): () => void {
  const { store } = runtime;
  const heldBefore: unknown[][] = [];
  let frame = 0;

  function poll(): void {
    const { visible, status } = store.getState();
    const listens = visible && (hasFocusWithin(root) || runtime.options.globalKeys);
    const pads = listens ? connectedPads() : [];
    frame = pads.length && requestAnimationFrame(poll);
    pads.forEach((pad, person) => {
      const before = heldBefore[person];
      const held = (heldBefore[person] = heldIntents(pad));
      for (const intent of held) {
        // The pause button is labelled Start on most pads, so it starts a game too.
        const meant = intent === 'pause' && status !== 'playing' ? 'start' : intent;
        if (meant && !before?.includes(intent)) obey(runtime, meant, person);
      }
    });
  }

  function wake(): void {
    if (!frame && connectedPads().length) frame = requestAnimationFrame(poll);
  }

  wake();
  return all(
    listen(windowOf(root), { gamepadconnected: wake }),
    listen(root, { focusin: wake }),
    store.subscribe(
      (state, before) => (state.visible !== before.visible || state.status !== before.status) && wake(),
    ),
    () => frame && cancelAnimationFrame(frame),
  );
}
