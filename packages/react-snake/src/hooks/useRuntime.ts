import { type Ref, type RefObject, useContext, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { attachGamepads } from '../input/gamepad';
import { attachKeyboard } from '../input/keyboard';
import { attachSwipes } from '../input/swipe';
import { attachAttention, boardOf } from '../page/attention';
import { browserClock } from '../page/clock';
import { all, listen } from '../page/events';
import { windowOf } from '../page/window';
import { type Checked, checkOptions } from '../runtime/checkOptions';
import type { SnakeActions } from '../runtime/interface';
import type { GameOptions } from '../runtime/options';
import { createRuntime } from '../runtime/runtime';
import { attachAudio } from '../sound/audio';
import { browserStorage } from '../storage/storage';
import type { View } from './context';
import { textOf } from './text';
import { useBeforePaint } from './useBeforePaint';
import { useReducedMotion } from './useBrowser';
import { useLook } from './useLook';
import { WrapperContext } from './wrapper';

/** A wrapper may keep a runtime from one mount to the next, so each mount says where the board is. */
function createPageRuntime(options: Checked) {
  let root: RefObject<HTMLElement | null> | undefined;
  const focusBoard = (): void => boardOf(root?.current ?? null)?.focus();
  return {
    runtime: createRuntime(options, { clock: browserClock, storage: browserStorage, focusBoard }),
    showIn(element: RefObject<HTMLElement | null>): void {
      root = element;
    },
  };
}

/** A runtime that lives as long as the component, wired to the page while its effects are mounted. */
export function useRuntime(
  props: GameOptions,
  root: RefObject<HTMLDivElement | null>,
  ref: Ref<SnakeActions>,
): View {
  const { keep, hasCheckedProps } = useContext(WrapperContext);
  const options = useMemo(() => (hasCheckedProps ? props : checkOptions(props)), [props, hasCheckedProps]);
  const [{ runtime, showIn }] = useState(() => {
    const create = () => createPageRuntime(options);
    return keep ? keep(create) : create();
  });
  const state = useStore(runtime.store);
  const movesByKey = state.turnBased && state.people > 0 && state.status !== 'ready';
  const look = useLook(movesByKey ? { ...options, motion: 'step' } : options);
  const { smooth } = look;
  const hasMounted = useRef(false);
  const reduced = useReducedMotion();

  // A callback may use the ref, and whoever gets the ref may use it at once. So the game is set up first, then
  // the ref is set, and only then is the host called.
  useBeforePaint(runtime.holdCallbacks);
  useBeforePaint(() => showIn(root), [showIn, root]);
  useBeforePaint(() => runtime.setMotion({ smooth, reduced }), [runtime, smooth, reduced]);
  useBeforePaint(() => runtime.configure(options), [runtime, options, state.round]);
  useBeforePaint(() => {
    const element = root.current!;
    // Not when an `<Activity>` shows a game again.
    if (runtime.options.autoFocus && !hasMounted.current) boardOf(element)?.focus();
    hasMounted.current = true;
    return all(
      runtime.attach(),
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
