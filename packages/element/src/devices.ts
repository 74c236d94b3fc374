// The build puts these in the place of the game's own, so that each device's file loads when it is first needed.
import { readPorts } from '../../react-snake/src/input/ports';
import { all, listen } from '../../react-snake/src/page/events';
import { windowOf } from '../../react-snake/src/page/window';
import type { Runtime } from '../../react-snake/src/runtime/interface';

type Stop = () => void;

/** `watch` calls back whenever the device may have become needed. `load` gives the function that attaches it. */
function attachWhenNeeded(
  runtime: Runtime,
  watch: (check: () => void) => Stop,
  isNeeded: () => boolean,
  load: () => Promise<() => Stop>,
): Stop {
  let loading: Promise<void> | undefined;
  let isStopped = false;
  let stop: Stop | undefined;

  function check(): void {
    if (loading || !isNeeded()) return;
    loading = load().then((attach) => {
      if (!isStopped) stop = attach();
    }, runtime.report);
  }

  check();
  return all(watch(check), () => {
    isStopped = true;
    stop?.();
  });
}

export const attachAudio = (runtime: Runtime): Stop =>
  attachWhenNeeded(
    runtime,
    runtime.store.subscribe,
    () => runtime.store.getState().sound,
    () => import('../../react-snake/src/sound/audio').then((audio) => () => audio.attachAudio(runtime)),
  );

export const attachGamepads = (root: HTMLElement, runtime: Runtime): Stop =>
  attachWhenNeeded(
    runtime,
    (check) => all(listen(windowOf(root), { gamepadconnected: check }), listen(root, { focusin: check })),
    () => readPorts().some(Boolean),
    () =>
      import('../../react-snake/src/input/gamepad').then((pads) => () => pads.attachGamepads(root, runtime)),
  );
