import { type RefObject, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { type Controller, createController } from '../runtime/controller';
import type { GameOptions } from '../runtime/options';
import { isTicking } from '../runtime/play';
import { type ControllerState, hasEnded } from '../runtime/state';
import { attachGamepads } from '../input/gamepad';
import { attachKeyboard } from '../input/keyboard';
import { attachAttention, boardOf } from '../page/attention';
import { attachAudio } from '../sound/audio';
import { all } from '../page/events';
import { localVault } from '../storage/storage';
import { useBeforePaint } from './useBeforePaint';
import { useReducedMotion } from './useBrowser';
import { useSnakeLoop } from './useSnakeLoop';

/** The moment that a player gets after a pause. */
const MOMENT_MS = 900;

type RootRef = RefObject<HTMLElement | null>;

/** A controller that lives as long as the component, wired to the devices while its effects are mounted. */
export function useController(options: GameOptions, root: RootRef): [Controller, ControllerState] {
  const [controller] = useState(() =>
    createController(options, localVault, () => boardOf(root.current)?.focus()),
  );
  const state = useStore(controller.store);
  useBeforePaint(() => controller.configure(options), [controller, options, state.round]);
  useBeforePaint(() => {
    const element = root.current!;
    const { autoFocus } = controller.session.options;
    if (autoFocus && !controller.store.getState().round) boardOf(element)?.focus();
    return all(
      attachKeyboard(element, controller),
      attachGamepads(element, controller),
      attachAttention(element, controller),
      attachAudio(controller),
    );
  }, [controller, root]);
  return [controller, state];
}

/** Everything that happens by time: moves, the moment after a pause, and the return to the start screen. */
export function useClock(
  controller: Controller,
  state: ControllerState,
  { attract, returnAfter }: GameOptions,
  smooth: boolean,
): void {
  const { status, hold, round } = state;
  const still = useReducedMotion();
  const attracts = !!attract && status === 'ready' && state.visible && !state.attractPaused && !still;
  useSnakeLoop({
    running: isTicking(state) || attracts,
    ticksPerSecond: state.speed,
    onTick: () => controller.tick(round),
    onFrame: smooth ? controller.frame : undefined,
    resetKey: round,
  });

  const getsReady = status === 'playing' && hold === 'moment';
  const returnsIn = hasEnded(status) ? returnAfter : undefined;
  useEffect(() => {
    if (!getsReady && !returnsIn) return;
    const timer = getsReady
      ? setTimeout(() => controller.update({ hold: undefined }), MOMENT_MS)
      : setTimeout(controller.showStartScreen, returnsIn);
    return () => clearTimeout(timer);
  }, [controller, getsReady, returnsIn, round]);
}
