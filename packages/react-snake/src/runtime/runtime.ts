import { snapshot } from '@snakekit/core';
import { headingOf } from '@snakekit/core/board';
import { createRecorder } from '@snakekit/core/replay';
import { gameKey } from './checkOptions';
import type { Platform, Runtime, SnakeActions } from './interface';
import { freshSeed } from './match';
import { merge } from './merge';
import type { GameOptions } from './options';
import { showGame, steer } from './play';
import { createRecords, type Settings } from './records';
import { bestId, createSession, publish, tryMatch } from './session';
import { hasEnded } from './state';
import { createTiming } from './timing';

/** Has no effect on the world until it is configured and attached, so it can be made during a render. */
export function createRuntime(initial: GameOptions, platform: Platform): Runtime {
  const { storage, clock, focusBoard } = platform;
  const session = createSession(initial, platform);
  const { store, scene, callbacks } = session;
  const { settled } = callbacks;
  const state = store.getState;
  const inGame = (): boolean => state().status === 'playing' || state().status === 'paused';
  /** The `gameKey` of the game on the board; none until the first mount. */
  let loadedKey: string | undefined;
  /** `restart` was called since the last commit, perhaps beside a change of props that is yet to arrive. */
  let restarted = false;
  let settings: Settings = { sound: initial.sound, turnBased: initial.turnBased };

  const refreshBest = (): void => publish(session, { best: session.records.best(bestId(session)) });

  function begin(): void {
    session.match.recorder = createRecorder(session.match.game.rules);
    refreshBest();
    session.bestBefore = state().best;
    publish(session, { status: 'playing', round: state().round + 1 });
    if (session.attract) showGame(session);
  }

  /** Puts a new game on the board, under the newest rules. */
  function load(starts: boolean): void {
    const [match, error] = tryMatch(session.options, freshSeed());
    session.match = match;
    loadedKey = gameKey(session.options);
    const status = error ? 'error' : starts ? 'playing' : 'ready';
    publish(session, { status, error, hold: undefined, justEnded: false, turnBased: !!settings.turnBased });
    showGame(session);
    if (error) callbacks.post(({ onError }) => onError?.(error));
    if (starts && !error) begin();
    else refreshBest();
  }

  function start(): void {
    const { status } = state();
    if (status === 'ready') begin();
    else if (status === 'paused') resume();
    else if (hasEnded(status)) load(true);
    else if (state().hold === 'key') publish(session, { hold: undefined });
    focusBoard();
  }

  function pause(): void {
    if (state().status === 'playing') publish(session, { status: 'paused' });
  }

  function resume(): void {
    const { status, hold, people, turnBased } = state();
    if (status !== 'paused') return;
    publish(session, { status: 'playing', hold: hold ?? (people && !turnBased ? 'moment' : undefined) });
    if (people) focusBoard();
  }

  /** A game keeps the pace that it began with, so that its score ranks fairly. */
  function applySettings(changes?: Settings): void {
    const { sound, turnBased } = (settings = merge(settings, changes));
    publish(session, { sound: !!sound, turnBased: inGame() ? state().turnBased : !!turnBased });
    refreshBest();
  }

  function choose(changes: Settings): void {
    session.records.choose(changes);
    applySettings(changes);
  }

  function configure(options: GameOptions): void {
    const before = session.options;
    const mounts = loadedKey === undefined;
    session.options = options;
    if (options.sound !== before.sound) applySettings({ sound: !!options.sound });
    if (options.turnBased !== before.turnBased) applySettings({ turnBased: !!options.turnBased });
    if (mounts || options.storageKey !== before.storageKey) {
      session.records = createRecords(storage, options.storageKey);
      applySettings(session.records.settings());
    }

    const { status, people: peopleBefore } = state();
    const reloads = (restarted || status === 'ready' || status === 'error') && gameKey(options) !== loadedKey;
    if (reloads) load(restarted);
    else if (!options.attract !== !before.attract && status === 'ready') showGame(session);
    restarted = false;
    publish(session);
    // A person who takes over from a bot is not at the keys yet.
    if (!peopleBefore && state().people) pause();
    const newlyAutomatic = reloads || peopleBefore || !before.autoStart;
    if (options.autoStart && newlyAutomatic && state().status === 'ready' && !state().people) begin();
  }

  const actions: SnakeActions = {
    start: settled(start),
    pause: settled(pause),
    resume: settled(resume),
    restart: settled(() => {
      load(true);
      restarted = state().status === 'playing';
      focusBoard();
    }),
    quit: settled(() => {
      if (!inGame() && !hasEnded(state().status)) return;
      restarted = false;
      load(false);
      callbacks.post(({ onQuit }) => onQuit?.());
    }),
    turn: settled((direction, person = 0) => {
      const heading = headingOf(direction);
      if (heading < 0) return void callbacks.report(`turn needs up, down, left or right, got ${direction}`);
      if (state().status === 'ready') start();
      if (state().status === 'playing') steer(session, heading, person);
    }),
    setSound: settled((sound) => choose({ sound })),
    setTurnBased: settled((turnBased) => choose({ turnBased })),
    snapshot: () => snapshot(session.match.game),
  };

  const interrupt = (): void => void (state().people && pause());
  const setAttached = settled((attached: boolean) => void (session.attached = attached));
  session.afterAction = createTiming(session, () => load(false));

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
    configure: settled(configure),
    attach() {
      setAttached(true);
      return () => setAttached(false);
    },
    setMotion: settled((motion) => void (session.motion = motion)),
    setVisible: settled((visible) => {
      publish(session, { visible });
      if (!visible) interrupt();
    }),
    interrupt: settled(interrupt),
    setAttractPaused: settled((attractPaused) => publish(session, { attractPaused })),
    noteTouch: settled(() => publish(session, { touched: true })),
    noteStorageChange: settled(refreshBest),
    timeSinceEnd: () => clock.now() - session.endedAt,
  };
}
