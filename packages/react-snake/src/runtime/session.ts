import { createStore, type StoreApi } from 'zustand/vanilla';
import { timeLeft } from '@snakekit/core/board';
import { findBadOption } from './checkOptions';
import type { Clock } from './clock';
import type { Motion, Platform } from './interface';
import { createMatch, type Match, peopleOf } from './match';
import type { GameOptions } from './options';
import { asError, createCallbackQueue } from './callbacks';
import { createRecords } from './records';
import { createLiveScene, type LiveScene } from './liveScene';
import type { RuntimeState } from './state';

/** What the runtime's actions share. */
export interface Session {
  options: GameOptions;
  /** The player's game. After bad rules it is a stand-in that never starts. */
  match: Match;
  /** The game that plays behind the start screen. */
  attract?: Match;
  records: ReturnType<typeof createRecords>;
  /** The best score as it stood when this game began. */
  bestBefore: number;
  endedAt: number;
  /** Time passes for the game. */
  attached: boolean;
  motion: Motion;
  /** Runs when an action and its callbacks are done. */
  afterAction(): void;
  readonly clock: Clock;
  readonly scene: LiveScene;
  readonly store: StoreApi<RuntimeState>;
  readonly callbacks: ReturnType<typeof createCallbackQueue>;
}

export function tryMatch(options: GameOptions, seed: number): [Match, Error?] {
  try {
    const error = findBadOption(options);
    if (error) throw error;
    return [createMatch(options, seed)];
  } catch (thrown) {
    return [createMatch({}, seed), asError(thrown)];
  }
}

/** The part of the state that follows from the game. */
function describe(match: Match, options: GameOptions) {
  const { game, race, queues } = match;
  const people = peopleOf(match, options.bot);
  const players = game.snakes.slice(0, queues.length).map(({ score, lives }) => ({ score, lives }));
  const { score, lives } = players[people[0] ?? 0]!;
  return {
    score,
    lives,
    players,
    timeLeft: game.rules.timeLimit && Math.ceil(timeLeft(game)),
    lead: race && score - race.follow(game.time).snakes[0]!.score,
    width: game.width,
    height: game.height,
    speed: game.speed,
    people: people.length,
    personSeats: people,
    steered: people.some((seat) => players[seat]!.lives),
  };
}

/** Has no side effect and draws no seed, so that it can run during a render, on a server too. */
export function createSession(options: GameOptions, { storage, clock }: Platform): Session {
  const [match, error] = tryMatch(options, 0);
  const session: Session = {
    options,
    match,
    records: createRecords(storage, options.storageKey),
    bestBefore: 0,
    endedAt: -Infinity,
    attached: false,
    motion: { smooth: false, reduced: false },
    afterAction() {},
    clock,
    scene: createLiveScene(match),
    callbacks: createCallbackQueue(
      () => session.options,
      () => session.afterAction(),
    ),
    store: createStore<RuntimeState>(() => ({
      ...describe(match, options),
      status: error ? 'error' : 'ready',
      error,
      hold: undefined,
      result: undefined,
      best: 0,
      sound: !!options.sound,
      turnBased: !!options.turnBased,
      round: 0,
      visible: true,
      attractPaused: false,
      touched: false,
      justEnded: false,
    })),
  };
  return session;
}

/** Brings the store up to date with the game and with `changes`, if that changes anything. */
export function publish(session: Session, changes?: Partial<RuntimeState>): void {
  const { store, match, options, callbacks } = session;
  const before = store.getState();
  const after: RuntimeState = { ...before, ...describe(match, options), ...changes };
  if (JSON.stringify(after.players) === JSON.stringify(before.players)) after.players = before.players;
  if (`${after.personSeats}` === `${before.personSeats}`) after.personSeats = before.personSeats;
  if (after.status !== before.status) callbacks.post(({ onStatusChange }) => onStatusChange?.(after.status));
  if ((Object.keys(after) as (keyof RuntimeState)[]).some((key) => after[key] !== before[key])) {
    store.setState(after);
  }
}

/** Turn-based play has all the time in the world, so its scores rank on their own. */
export const bestId = ({ match, store }: Session): string =>
  match.rulesId + (store.getState().turnBased ? '-turns' : '');
