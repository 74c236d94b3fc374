import type { Cancel } from './clock';
import { createLoop } from './loop';
import { isTicking, tick } from './play';
import { publish, type Session } from './session';
import { hasEnded } from './state';

/** The moment that a player gets to find the snake before it moves. */
const MOMENT_MS = 900;
/** For this long after the end, a finger may still be swiping. */
const JUST_ENDED_MS = 1000;

/** A timer that runs while a condition holds. It starts afresh when `key` changes. */
function createTimer({ clock, callbacks }: Session, ring: () => void) {
  let running: { key: string; cancel: Cancel } | undefined;
  return (delay: number | false | undefined, key: string): void => {
    if (delay && running?.key === key) return;
    running?.cancel();
    running = delay ? { key, cancel: clock.after(delay, callbacks.settled(ring)) } : undefined;
  };
}

/** Everything that happens by time. The returned function sets the loop and the timers to suit the state. */
export function createTiming(session: Session, showStartScreen: () => void): () => void {
  const { store, scene, callbacks } = session;
  const loop = createLoop(session.clock);
  const setHoldTimer = createTimer(session, () => publish(session, { hold: undefined }));
  const setEndTimer = createTimer(session, () => publish(session, { justEnded: false }));
  const setReturnTimer = createTimer(session, showStartScreen);
  const onTick = callbacks.settled(() => tick(session));

  function onFrame(progress: number): void {
    if (scene.gliding) scene.progress = progress;
    scene.send('frame');
  }

  return () => {
    const { attached, motion, options } = session;
    const state = store.getState();
    const { status, round } = state;
    const attracts = !!session.attract && state.visible && !state.attractPaused && !motion.reduced;
    loop.update({
      running: attached && (isTicking(state) || attracts),
      ticksPerSecond: state.speed,
      onTick,
      onFrame: motion.smooth ? onFrame : undefined,
      resetKey: round,
    });
    setHoldTimer(attached && status === 'playing' && state.hold === 'moment' && MOMENT_MS, `${round}`);
    setEndTimer(attached && state.justEnded && JUST_ENDED_MS, `${round}`);
    setReturnTimer(attached && hasEnded(status) && options.returnAfter, `${round} ${options.returnAfter}`);
  };
}
