import { type Direction, snapshot, type Snapshot } from '@snakekit/core';
import { headingOf } from '@snakekit/core/board';
import { createRecorder } from '@snakekit/core/replay';
import { gameKey } from './checkOptions';
import { freshSeed } from './match';
import { merge } from './merge';
import type { GameOptions } from './options';
import { showGame, steer, tick } from './play';
import { createRecords, type Settings, type Vault } from './records';
import { bestId, createSession, publish, tryMatch } from './session';
import { hasEnded } from './state';

/** What a host can do to a game: the `ref` of `<SnakeGame>`, and what `useSnakeActions` returns. */
export interface SnakeActions {
  /** Starts a game, resumes a paused one or plays again, and gives the board the focus. */
  start(): void;
  pause(): void;
  /** Goes on after a pause, once the player has had a moment to get ready. */
  resume(): void;
  /** Drops the current game, starts a new one, and gives the board the focus. */
  restart(): void;
  /** Drops the current game for the start screen, and calls `onQuit`. */
  quit(): void;
  /** Acts as a steering key. Where several people play, `person` counts them from 0. */
  turn(direction: Direction, person?: number): void;
  setSound(on: boolean): void;
  /** During a game, it takes effect at the next one. */
  setTurnBased(on: boolean): void;
  /** The game as plain JSON. */
  snapshot(): Snapshot;
}

export type Controller = ReturnType<typeof createController>;

/** Runs one game after another. It owns no timer or listener, so there is nothing to destroy. */
export function createController(initial: GameOptions, vault: Vault, focusBoard: () => void) {
  const session = createSession(initial, vault);
  const { store, scene, outbox } = session;
  const { settled } = outbox;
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
    publish(session, { status, error, hold: undefined, turnBased: !!settings.turnBased });
    showGame(session);
    if (error) outbox.post(({ onError }) => onError?.(error));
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
      session.records = createRecords(vault, options.storageKey);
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
      outbox.post(({ onQuit }) => onQuit?.());
    }),
    turn: settled((direction, person = 0) => {
      const heading = headingOf(direction);
      if (heading < 0) return void outbox.report(`turn needs up, down, left or right, got ${direction}`);
      if (state().status === 'ready') start();
      if (state().status === 'playing') steer(session, heading, person);
    }),
    setSound: settled((sound) => choose({ sound })),
    setTurnBased: settled((turnBased) => choose({ turnBased })),
    snapshot: () => snapshot(session.match.game),
  };

  return {
    actions,
    store,
    scene,
    session: session as Readonly<typeof session>,
    configure: settled(configure),
    /** A callback may restart the game in mid-frame; the ticks left over belong to the old `round`. */
    tick: settled((round: number) => round === state().round && tick(session)),
    frame(progress: number): void {
      if (scene.gliding) scene.progress = progress;
      scene.send('frame');
    },
    /** The player has looked away. A bot's game needs nobody. */
    interrupt: settled(() => state().people && pause()),
    update: settled((changes: Parameters<typeof publish>[1]) => publish(session, changes)),
    showStartScreen: settled(() => load(false)),
    refreshBest,
  };
}
