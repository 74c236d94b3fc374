import { attachGamepads } from '../input/gamepad';
import { readPorts } from '../input/ports';
import type { Runtime } from '../runtime/interface';
import { attachAudio } from '../sound/audio';
import { all, listen } from './events';
import { windowOf } from './window';

/** Most games are silent and have no gamepad, so each is attached when it is first needed. */
export function attachWhenNeeded(root: HTMLElement, runtime: Runtime): () => void {
  let stopAudio: (() => void) | undefined;
  let stopGamepads: (() => void) | undefined;

  function attachNeeded(): void {
    if (runtime.store.getState().sound) stopAudio ??= attachAudio(runtime);
    if (!stopGamepads && readPorts().some(Boolean)) stopGamepads = attachGamepads(root, runtime);
  }

  attachNeeded();
  return all(
    runtime.store.subscribe(attachNeeded),
    listen(windowOf(root), { gamepadconnected: attachNeeded }),
    listen(root, { focusin: attachNeeded }),
    () => {
      stopAudio?.();
      stopGamepads?.();
    },
  );
}
