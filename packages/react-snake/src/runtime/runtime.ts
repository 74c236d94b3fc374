import { snapshot } from '@snakekit/core';
import { headingOf } from '@snakekit/core/board';
import type { Checked } from './checkOptions';
import { applySettings, configure } from './configure';
import { interrupt, mayGoOn, pause, quit, restart, resume, start } from './flow';
import type { Platform, Runtime, SnakeActions } from './interface';
import { takeAnswer } from './nextRules';
import { steer } from './play';
import type { Settings } from './records';
import { saveOf } from './save';
import { createSession, publish } from './session';
import { isUnderWay } from './state';
import { followOtherTabs, storeGame } from './storedGames';
import { createTiming } from './timing';

/** Has no effect on the world until it is configured and attached, so it can be made during a render. */
export function createRuntime(initial: Checked, platform: Platform): Runtime {
  const { storage, clock, focusBoard } = platform;
  const session = createSession(initial, platform, afterAction);
  const { store, scene, callbacks } = session;
  const { settled } = callbacks;
  const state = store.getState;
  const setTimers = createTiming(session);
  let mounts = true;
  let restarted = false;

  function afterAction(): void {
    const standsStill = state().status === 'paused' || !state().visible || !session.attached;
    if (standsStill && session.options.storageKey) storeGame(session);
    setTimers();
  }

  function choose(changes: Settings): void {
    session.records.choose(changes);
    applySettings(session, changes);
  }

  const setAttached = settled((attached: boolean) => {
    session.attached = attached;
    if (session.request) takeAnswer(session);
  });

  const actions: SnakeActions = {
    start: settled(() => {
      start(session);
      focusBoard();
    }),
    pause: settled(() => pause(session)),
    resume: settled(() => {
      if (state().status !== 'paused') return;
      resume(session);
      if (state().people) focusBoard();
    }),
    restart: settled(() => {
      restart(session);
      restarted = state().status === 'playing';
      focusBoard();
    }),
    quit: settled(() => quit(session)),
    turn: settled((direction, person = 0) => {
      const heading = headingOf(direction);
      if (heading < 0) return callbacks.report(`turn needs up, down, left or right, got ${direction}`);
      if (state().status === 'ready') actions.start();
      if (state().status === 'playing' && mayGoOn(session)) steer(session, heading, person);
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
    configure: settled((options) => {
      const occasion = { mounts, restarted };
      mounts = restarted = false;
      configure(session, options, storage, occasion);
    }),
    attach() {
      setAttached(true);
      return () => setAttached(false);
    },
    setMotion: settled((motion) => {
      session.motion = motion;
    }),
    setVisible: settled((visible) => {
      publish(session, { visible });
      if (!visible) interrupt(session);
    }),
    interrupt: settled(() => interrupt(session)),
    leave: settled(() => {
      interrupt(session);
      if (session.options.storageKey) storeGame(session);
    }),
    setAttractPaused: settled((attractPaused) => publish(session, { attractPaused })),
    noteTouch: settled(() => publish(session, { touched: true })),
    noteStorageChange: settled(() => {
      if (session.options.storageKey) followOtherTabs(session);
    }),
    timeSinceEnd: () => clock.now() - session.endedAt,
    holdCallbacks: () => callbacks.setHeld(true),
    releaseCallbacks: settled(() => callbacks.setHeld(false)),
    callHost: settled(callbacks.post),
    report: settled(callbacks.report),
    fail: settled((error) => {
      if (state().error?.message === error.message) return;
      publish(session, { status: 'error', error });
      callbacks.report(error);
    }),
  };
}
