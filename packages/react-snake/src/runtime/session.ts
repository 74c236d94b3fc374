import type { Rules } from '@snakekit/core';
import { timeLeft } from '@snakekit/core/board';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { asError, type CallbackQueue, createCallbackQueue } from './callbacks';
import type { Checked } from './checkOptions';
import { type Clock, createRateLimit } from './clock';
import type { Motion, Platform } from './interface';
import { createLiveScene, type LiveScene } from './liveScene';
import { createMatch, type Match, personSeatsOf } from './match';
import { isSameJson } from './merge';
import { createRecords, type Records, type Settings } from './records';
import type { Restoration } from './restoration';
import type { RuntimeState } from './state';

/** A call of `nextRules` that the game is waiting for. */
export interface RulesRequest {
  asked: boolean;
  /** The player has looked away meanwhile, so the game will begin paused. */
  interrupted: boolean;
  answer?: { rules: Rules } | { thrown: unknown };
}

/** What the parts of the runtime share. Nothing outside this folder sees it. */
export interface Session {
  options: Checked;
  /** The options that the game on the board was made from. */
  matchOptions: Checked;
  /** The player's game. After bad rules it is a stand-in that never starts. */
  match: Match;
  /** The game that plays behind the start screen. */
  attract?: Match;
  /** What the start screen is waiting for. */
  request?: RulesRequest;
  restoration?: Restoration;
  /** The player has gone on with the game of the `resume` prop, or passed it over. */
  resumeIsSpent: boolean;
  /** A save could not be resumed, so the next game to be stored takes the place of what its slot holds. */
  refusedSave: boolean;
  records: Records;
  settings: Settings;
  /** The message of the last fault that `onError` has heard of. */
  reportedFault?: string;
  endedAt: number;
  /** Time passes for the game. */
  attached: boolean;
  motion: Motion;
  readonly clock: Clock;
  readonly scene: LiveScene;
  readonly store: StoreApi<RuntimeState>;
  readonly callbacks: CallbackQueue;
  readonly mayReport: () => boolean;
  readonly mayAsk: () => boolean;
}

export function tryMatch(options: Checked, seed: number | string): { match: Match; error?: Error } {
  try {
    if (options.fault) throw options.fault;
    return { match: createMatch(options, seed) };
  } catch (thrown) {
    return { match: createMatch({}, seed), error: asError(thrown) };
  }
}

/** The part of the state that follows from the game. */
function describe({ match, attract, options }: Pick<Session, 'match' | 'attract' | 'options'>) {
  const { game, ghost, queues } = match;
  const personSeats = personSeatsOf(match, options.bot);
  const players = game.snakes.slice(0, queues.length).map(({ score, lives }) => ({ score, lives }));
  const { score, lives } = players[personSeats[0] ?? 0]!;
  return {
    score,
    lives,
    players,
    timeLeft: game.rules.timeLimit && Math.ceil(timeLeft(game)),
    lead: ghost && score - ghost.snakes[0]!.score,
    width: game.width,
    height: game.height,
    speed: attract ? attract.game.speed : game.speed * match.tempo,
    effects: game.effects,
    people: personSeats.length,
    personSeats,
    steered: personSeats.some((seat) => players[seat]!.lives),
  };
}

/** Has no side effect and draws no seed, so that it can run during a render, on a server too. */
export function createSession(
  options: Checked,
  { storage, clock }: Platform,
  afterAction: () => void,
): Session {
  const { match, error } = tryMatch(options, 0);
  const settings = { sound: !!options.sound, turnBased: !!options.turnBased };
  const session: Session = {
    options,
    matchOptions: options,
    match,
    resumeIsSpent: false,
    refusedSave: false,
    records: createRecords(storage, options.storageKey),
    settings,
    endedAt: -Infinity,
    attached: false,
    motion: { smooth: false, reduced: false },
    clock,
    scene: createLiveScene(match),
    callbacks: createCallbackQueue(() => session.options, afterAction),
    mayReport: createRateLimit(clock),
    mayAsk: createRateLimit(clock),
    store: createStore<RuntimeState>(() => ({
      ...describe({ match, options }),
      ...settings,
      status: error ? 'error' : 'ready',
      error,
      hold: undefined,
      countdown: undefined,
      waiting: undefined,
      notice: undefined,
      result: undefined,
      best: 0,
      round: 0,
      visible: true,
      attractPaused: false,
      touched: false,
      justEnded: false,
      introducing: false,
    })),
  };
  return session;
}

/** Brings the store up to date with the game and with `changes`, if that changes anything. */
export function publish(session: Session, changes?: Partial<RuntimeState>): void {
  const { store, match, callbacks } = session;
  const before = store.getState();
  const after: RuntimeState = { ...before, ...describe(session), ...changes };
  const standsStill = after.turnBased ? match.game.tick === 0 : !!after.hold;
  after.introducing =
    after.status === 'playing' && after.people > 0 && after.players.length > 1 && standsStill;
  // A list keeps its identity while its content stays, so that a selector can return it.
  for (const name of ['players', 'personSeats', 'effects'] as const) {
    if (isSameJson(after[name], before[name])) Object.assign(after, { [name]: before[name] });
  }
  if (after.status !== before.status) callbacks.post(({ onStatusChange }) => onStatusChange?.(after.status));
  if ((Object.keys(after) as (keyof RuntimeState)[]).some((key) => after[key] !== before[key])) {
    store.setState(after);
  }
}

/** Tells `onError` of a bad prop or save: once, until there has been none, whatever the host does in return. */
export function reportFault(session: Session, error: Error | undefined): void {
  const isNew = error && error.message !== session.reportedFault;
  session.reportedFault = error?.message;
  if (isNew && session.mayReport()) session.callbacks.post(({ onError }) => onError?.(error));
}

/** Fog is harder and turn-based play is easier, so their scores rank on their own. */
export function bestId({ match, store }: Session, fog: number | undefined): string {
  return match.rulesId + (fog ? `-fog${fog}` : '') + (store.getState().turnBased ? '-turns' : '');
}

export function refreshBest(session: Session): void {
  publish(session, { best: session.records.best(bestId(session, session.options.fog)) });
}
