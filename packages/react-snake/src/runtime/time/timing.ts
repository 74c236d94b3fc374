import { loadAndBegin, loadGame } from '../load';
import { isDecoration } from '../options';
import { isTicking, tick } from '../play';
import { isLooping, publish, type Session } from '../session';
import { hasEnded } from '../state';
import type { Cancel } from './clock';
import { createLoop } from './loop';

/** The moment that a player gets to find the snake before it moves. */
const MOMENT_MS = 900;
const COUNTDOWN_BEAT_MS = 700;
/** For this long after the end, a finger may still be swiping. A loop shows its end for as long. */
const JUST_ENDED_MS = 1000;
/** A crash of the browser may cost five seconds of play. This leaves time for a late timer and for the disk. */
const CHECKPOINT_MS = 3500;
const AT_ONCE_MS = 1;

/** Makes a function that keeps a timer running while it is given a delay. A new delay or round starts it afresh. */
function createTimer(session: Session, ring: () => void): (delay: number | false | undefined) => void {
  let running: { delay: number; round: number; cancel: Cancel } | undefined;
  const onTime = session.callbacks.settled(() => {
    running = undefined;
    ring();
  });
  return (wanted) => {
    const delay = session.attached && wanted;
    if (!delay && !running) return;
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
  const setReturnTimer = createTimer(session, () => (isLooping(session) ? loadAndBegin : loadGame)(session));
  const setWaitTimer = createTimer(session, () => session.wait!.goOn!());
  const setCheckpointTimer = createTimer(session, () => session.saves.keep('checkpoint'));
  const onTick = callbacks.settled(() => tick(session));

  function onFrame(progress: number): void {
    if (scene.gliding) scene.progress = progress;
    scene.send('frame');
  }

  return () => {
    const { motion, options, wait, match, attract, saves } = session;
    const state = store.getState();
    const { status, hold, countdown } = state;
    const loops = isLooping(session);
    const mayShow = state.visible && !motion.reduced;
    const isForShow = attract || loops || isDecoration(options, state);
    const moves = attract ? status === 'ready' && !state.attractPaused : isTicking(state);
    loop.update({
      running: session.attached && moves && (mayShow || !isForShow),
      ticksPerSecond: state.speed,
      onTick,
      onFrame: motion.smooth ? onFrame : undefined,
      resetKey: state.round,
    });
    setHoldTimer(status === 'playing' && hold === 'moment' && (countdown ? COUNTDOWN_BEAT_MS : MOMENT_MS));
    setEndTimer(state.justEnded && JUST_ENDED_MS);
    setReturnTimer(
      hasEnded(status) && (loops ? mayShow && (options.returnAfter || JUST_ENDED_MS) : options.returnAfter),
    );
    setWaitTimer(wait?.goOn && (wait.delay || AT_ONCE_MS));
    const kept = options.storageKey ? saves.kept : undefined;
    setCheckpointTimer(kept && match.game.tick !== (kept.moves ?? 0) && CHECKPOINT_MS);
  };
}
