import type { Cancel } from './clock';
import { mayGoOn } from './flow';
import { loadGame } from './load';
import { createLoop } from './loop';
import { askForRules } from './nextRules';
import { isTicking, tick } from './play';
import { publish, type Session } from './session';
import { hasEnded } from './state';
import { continueRestoring } from './storedGames';

/** The moment that a player gets to find the snake before it moves. */
const MOMENT_MS = 900;
const COUNTDOWN_BEAT_MS = 700;
/** For this long after the end, a finger may still be swiping. */
const JUST_ENDED_MS = 1000;
const ASK_LATER_MS = 1000;
const NEXT_SLICE_MS = 1;

/** Makes a function that keeps a timer running while it is given a delay. A new delay or round starts it afresh. */
function createTimer(session: Session, ring: () => void): (delay: number | false | undefined) => void {
  let running: { delay: number; round: number; cancel: Cancel } | undefined;
  const onTime = session.callbacks.settled(() => {
    running = undefined;
    ring();
  });
  return (wanted) => {
    const delay = session.attached && wanted;
    const { round } = session.store.getState();
    if (running?.delay === delay && running?.round === round) return;
    running?.cancel();
    running = delay ? { delay, round, cancel: session.clock.after(delay, onTime) } : undefined;
  };
}

/** Everything that happens by time. The returned function sets the loop and the timers to suit the state. */
export function createTiming(session: Session): () => void {
  const { store, scene, callbacks } = session;
  const loop = createLoop(session.clock);
  const setHoldTimer = createTimer(session, () => {
    const { countdown = 1 } = store.getState();
    publish(
      session,
      countdown > 1 ? { countdown: countdown - 1 } : { hold: undefined, countdown: undefined },
    );
  });
  const setEndTimer = createTimer(session, () => publish(session, { justEnded: false }));
  const setReturnTimer = createTimer(session, () => loadGame(session, 'ready'));
  const setAskTimer = createTimer(session, () => askForRules(session));
  const setSliceTimer = createTimer(session, () => continueRestoring(session));
  const onTick = callbacks.settled(() => mayGoOn(session) && tick(session));

  function onFrame(progress: number): void {
    if (scene.gliding) scene.progress = progress;
    scene.send('frame');
  }

  return () => {
    const { motion, options, request } = session;
    const state = store.getState();
    const { status, hold, countdown } = state;
    const mayAttract = status === 'ready' && state.visible && !state.attractPaused && !motion.reduced;
    loop.update({
      running: session.attached && (session.attract ? mayAttract : isTicking(state)),
      ticksPerSecond: state.speed,
      onTick,
      onFrame: motion.smooth ? onFrame : undefined,
      resetKey: state.round,
    });
    setHoldTimer(status === 'playing' && hold === 'moment' && (countdown ? COUNTDOWN_BEAT_MS : MOMENT_MS));
    setEndTimer(state.justEnded && JUST_ENDED_MS);
    setReturnTimer(hasEnded(status) && options.returnAfter);
    setAskTimer(request && !request.asked && ASK_LATER_MS);
    setSliceTimer(session.restoration && NEXT_SLICE_MS);
  };
}
