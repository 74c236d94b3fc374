// The build puts these in the place of the game's own, so that each device's file loads when it is first needed.
import type { Runtime } from '../../react-snake/src/runtime/interface';

type Attach = () => () => void;

function attachOnceLoaded(runtime: Runtime, loading: Promise<Attach>): () => void {
  let isStopped = false;
  let stop: (() => void) | undefined;
  loading.then((attach) => {
    if (!isStopped) stop = attach();
  }, runtime.report);
  return () => {
    isStopped = true;
    stop?.();
  };
}

export const attachAudio = (runtime: Runtime): (() => void) =>
  attachOnceLoaded(
    runtime,
    import('../../react-snake/src/sound/audio').then((audio) => () => audio.attachAudio(runtime)),
  );

export const attachGamepads = (root: HTMLElement, runtime: Runtime): (() => void) =>
  attachOnceLoaded(
    runtime,
    import('../../react-snake/src/input/gamepad').then((pads) => () => pads.attachGamepads(root, runtime)),
  );
