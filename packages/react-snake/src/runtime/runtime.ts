import { snapshot } from '@snakekit/core';
import { headingOf } from '@snakekit/core/board';
import type { Checked } from './checkOptions';
import { configure, mount } from './configure';
import { interrupt, pause, putAway, quit, restart, resume, start, undo } from './flow';
import type { Platform, Runtime, SnakeActions } from './interface';
import { send } from './machine';
import { applySettings, changePlayer, followRecords } from './player';
import type { Settings } from './saves/playerData';
import type { Records } from './saves/records';
import { saveOf } from './saves/save';
import { createSession, publish, refreshRecords } from './session';
import { isUnderWay } from './state';
import { takeKey } from './steering';
import { createTiming } from './time/timing';

/** Has no effect on the world until it is configured and attached, so it can be made during a render. */
export function createRuntime(initial: Checked, platform: Platform): Runtime {
  const session = createSession(initial, platform, settle);
  changePlayer(session);
  const { store, scene, callbacks } = session;
  const { settled } = callbacks;
  const state = store.getState;
  const setTimers = createTiming(session);
  let hasMounted = false;
  let restarted = false;
  let focusBoard: (() => void) | undefined;
  let followed: { records: Records; stop(): void } | undefined;

  /** Brings the storage and the timers in step with the state, whatever has changed it. */
  function settle(): void {
    const records = session.attached ? session.records : undefined;
    session.saves.keep('change');
    if (!session.saves.kept && session.records.flush()) refreshRecords(session);
    if (followed?.records !== records) {
      followed?.stop();
      followed = records && { records, stop: followRecords(session) };
    }
    setTimers();
  }

  function choose(changes: Settings): void {
    session.records.choose(changes);
    applySettings(session, changes);
  }

  /** The host hears of the pause while it still has the ref, and so can keep the game too. */
  const detach = settled(() => {
    session.attached = false;
    focusBoard = undefined;
    if (session.match.game.tick) interrupt(session);
    session.saves.keep('checkpoint');
  });

  const actions: SnakeActions = {
    start: settled(() => {
      start(session);
      focusBoard?.();
    }),
    pause: settled(() => pause(session)),
    resume: settled(() => {
      if (state().status !== 'paused') return;
      resume(session);
      if (state().people) focusBoard?.();
    }),
    restart: settled(() => {
      restart(session);
      restarted = state().status !== 'error';
      focusBoard?.();
    }),
    quit: settled(() => quit(session)),
    turn: settled((direction, person = 0) => {
      const heading = headingOf(direction);
      if (heading < 0) return callbacks.report(`turn needs up, down, left or right, got ${direction}`);
      if (state().status === 'ready') actions.start();
      takeKey(session, heading, person);
    }),
    setSound: settled((sound) => choose({ sound })),
    setTurnBased: settled((turnBased) => choose({ turnBased })),
    snapshot() {
      const { game, tempo } = session.match;
      return { ...snapshot(game), speed: game.speed * tempo };
    },
    save: () => (isUnderWay(state().status) ? saveOf(session.match) : undefined),
  };

  return {
    actions,
    store,
    scene,
    get game() {
      return session.match.game;
    },
    get options() {
      return session.options;
    },
    configure: settled((options, motion = session.motion) => {
      session.motion = motion;
      if (!hasMounted) mount(session, options);
      else if (options !== session.options) configure(session, options, restarted);
      hasMounted = true;
      restarted = false;
    }),
    attach(focus) {
      focusBoard = focus;
      settled(() => {
        session.attached = true;
        if (!session.wait?.delay) session.wait?.goOn?.();
      })();
      return detach;
    },
    veer: settled((side, person = 0) => takeKey(session, side, person)),
    undo: settled(() => undo(session)),
    putAway: settled(() => putAway(session)),
    setVisible: settled((visible) => {
      publish(session, { visible });
      if (!visible) interrupt(session);
    }),
    interrupt: settled(() => interrupt(session)),
    leave: settled(() => {
      interrupt(session);
      session.saves.keep('checkpoint');
    }),
    setAttractPaused: settled((attractPaused) => publish(session, { attractPaused })),
    noteTouch: settled(() => publish(session, { touched: true })),
    timeSinceEnd: () => platform.clock.now() - session.endedAt,
    holdCallbacks: () => callbacks.setHeld(true),
    releaseCallbacks: settled(() => callbacks.setHeld(false)),
    callHost: settled(callbacks.post),
    report: settled(callbacks.report),
    fail: settled((error) => {
      if (state().error?.message === error.message) return;
      send(session, 'fail', { error });
      callbacks.report(error);
    }),
  };
}
