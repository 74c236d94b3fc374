import { type Ref, type RefObject, useContext, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { attachGamepads } from '../input/gamepad';
import { attachKeyboard } from '../input/keyboard';
import { attachSwipes } from '../input/swipe';
import { attachAttention, boardOf } from '../page/attention';
import { browserClock } from '../page/clock';
import { all, listen } from '../page/events';
import { windowOf } from '../page/window';
import { checkOptions } from '../runtime/checkOptions';
import type { SnakeActions } from '../runtime/interface';
import type { GameOptions } from '../runtime/options';
import { createRuntime } from '../runtime/runtime';
import { attachAudio } from '../sound/audio';
import { createBrowserDisk } from '../storage/disk';
import type { View } from './context';
import { textOf } from './text';
import { useBeforePaint } from './useBeforePaint';
import { useReducedMotion } from './useBrowser';
import { useLook } from './useLook';
import { WrapperContext } from './wrapper';

/** A runtime that lives as long as the component, wired to the page while its effects are mounted. */
export function useRuntime(
  props: GameOptions,
  root: RefObject<HTMLDivElement | null>,
  ref: Ref<SnakeActions>,
): View {
  const { keep } = useContext(WrapperContext);
  const options = useMemo(() => checkOptions(props), [props]);
  const [runtime] = useState(() => {
    const create = () => createRuntime(options, { clock: browserClock, disk: createBrowserDisk() });
    return keep ? keep(create) : create();
  });
  const state = useStore(runtime.store);
  const movesByKey = state.turnBased && state.people > 0 && state.status !== 'ready';
  const look = useLook(movesByKey ? { ...options, motion: 'step' } : options);
  const hasMounted = useRef(false);
  const reduced = useReducedMotion();

  // A callback may use the ref, and whoever gets the ref may use it at once. So the game is set up first, then
  // the ref is set, and only then is the host called.
  useBeforePaint(() => {
    runtime.holdCallbacks();
    runtime.configure(options, { smooth: look.smooth, reduced });
  });
  useBeforePaint(() => {
    const element = root.current!;
    // Not when an `<Activity>` shows a game again.
    if (runtime.options.autoFocus && !hasMounted.current) boardOf(element)?.focus();
    hasMounted.current = true;
    return all(
      runtime.attach(() => boardOf(element)?.focus()),
      listen(windowOf(element), { pagehide: runtime.leave }),
      attachKeyboard(element, runtime),
      attachSwipes(element, runtime),
      attachGamepads(element, runtime),
      attachAttention(element, runtime),
      attachAudio(runtime),
    );
  }, [runtime, root]);
  useImperativeHandle(ref, () => runtime.actions, [runtime]);
  useBeforePaint(runtime.releaseCallbacks);
  return { runtime, state, options, look, text: textOf(options), root };
}
