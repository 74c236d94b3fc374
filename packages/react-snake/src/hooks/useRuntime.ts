import { type RefObject, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { attachGamepads } from '../input/gamepad';
import { attachKeyboard } from '../input/keyboard';
import { attachSwipes } from '../input/swipe';
import { attachAttention, boardOf } from '../page/attention';
import { browserClock } from '../page/clock';
import { all, listen, windowOf } from '../page/events';
import { checkOptions } from '../runtime/checkOptions';
import type { GameOptions } from '../runtime/options';
import { createRuntime } from '../runtime/runtime';
import { attachAudio } from '../sound/audio';
import { browserStorage } from '../storage/storage';
import type { View } from './context';
import { textOf } from './text';
import { useBeforePaint } from './useBeforePaint';
import { useReducedMotion } from './useBrowser';
import { useLook } from './useLook';

/** A runtime that lives as long as the component, wired to the page while its effects are mounted. */
export function useRuntime(props: GameOptions, root: RefObject<HTMLDivElement | null>): View {
  const options = useMemo(() => checkOptions(props), [props]);
  const [runtime] = useState(() =>
    createRuntime(options, {
      clock: browserClock,
      storage: browserStorage,
      focusBoard: () => boardOf(root.current)?.focus(),
    }),
  );
  const state = useStore(runtime.store);
  const movesByKey = state.turnBased && state.people > 0 && state.status !== 'ready';
  const look = useLook(movesByKey ? { ...options, motion: 'step' } : options);
  const { smooth } = look;
  const hasMounted = useRef(false);
  const reduced = useReducedMotion();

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
  return { runtime, state, options, look, text: textOf(options), root };
}
