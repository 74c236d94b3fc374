import { timeLeft } from '@snakekit/core/board';
import { isSameJson } from '@snakekit/core/checks';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { asError, type CallbackQueue, createCallbackQueue } from './callbacks';
import type { Checked } from './checkOptions';
import type { Motion, Platform } from './interface';
import { createLiveScene, type LiveScene } from './liveScene';
import type { Wait } from './machine';
import { createMatch, type Match, personSeatsOf } from './match';
import type { Settings } from './saves/playerData';
import { issuedFor, type Records } from './saves/records';
import type { Saves } from './saves/saves';
import type { RuntimeState, Status } from './state';
import { createRateLimit } from './time/clock';

/** What the parts of the runtime share. Nothing outside this folder sees it. */
export interface Session extends Readonly<Platform> {
  options: Checked;
  /** The player's game. After bad rules it is a stand-in that never starts. */
  match: Match;
  /** The game that plays behind the start screen. */
  attract?: Match | undefined;
  wait?: Wait | undefined;
  /** These three are the player's, and `changePlayer` sets them. */
  records: Records;
  saves: Saves;
  settings: Settings;
  /** The messages of the last bad prop, and of the last damage in the storage, that `onError` has heard of. */
  reportedFault?: string | undefined;
  reportedDamage?: string | undefined;
  endedAt: number;
  /** Time passes for the game. */
  attached: boolean;
  motion: Motion;
  readonly scene: LiveScene;
  readonly store: StoreApi<RuntimeState>;
  readonly callbacks: CallbackQueue;
  readonly mayReport: () => boolean;
  readonly mayAsk: () => boolean;
}

/** Only the state machine changes the status. */
export type StateChanges = Partial<Omit<RuntimeState, 'status' | 'waiting'>>;

export function tryMatch(options: Checked, seed: number | string): { match: Match; error?: Error } {
  try {
    if (options.fault) throw options.fault;
    return { match: createMatch(options, seed) };
  } catch (thrown) {
    return { match: createMatch({}, seed), error: asError(thrown) };
  }
}

/** A game of bots that starts again by itself. It is there for show, so it is never saved. */
export const isLooping = ({ options, store }: Session): boolean => !!options.loop && !store.getState().people;

/** The part of the state that follows from the game. */
function describe(session: Pick<Session, 'match' | 'attract' | 'options' | 'wait'>, status: Status) {
  const { match, attract, options, wait } = session;
  const { game, ghost, queues } = match;
  const personSeats = personSeatsOf(match, options.bot);
  const players = game.snakes.slice(0, queues.length).map(({ score, lives }) => ({ score, lives }));
  const { score, lives } = players[personSeats[0] ?? 0]!;
  const isOpenToUndo = status === 'playing' || status === 'over';
  return {
    status,
    waiting: wait?.for,
    score,
    lives,
    players,
    timeLeft: game.rules.timeLimit && Math.ceil(timeLeft(game)),
    lead: ghost && score - ghost.snakes[0]!.score,
    question: game.question,
    width: game.width,
    height: game.height,
    speed: attract ? attract.game.speed : game.speed * match.tempo,
    effects: game.effects,
    people: personSeats.length,
    personSeats,
    steered: personSeats.some((seat) => players[seat]!.lives),
    canUndo: !!options.undoable && match.turnBased && game.tick > 0 && isOpenToUndo,
  };
}

/** Has no side effect and draws no seed, so that it can run during a render, on a server too. */
export function createSession(options: Checked, platform: Platform, settle: () => void): Session {
  const { match, error } = tryMatch(options, 0);
  const session = {
    ...platform,
    options,
    match,
    endedAt: -Infinity,
    attached: false,
    motion: { smooth: false, reduced: false },
    scene: createLiveScene(match),
    callbacks: createCallbackQueue(() => session.options, settle),
    mayReport: createRateLimit(platform.clock),
    mayAsk: createRateLimit(platform.clock),
    store: createStore<RuntimeState>(() => ({
      ...describe({ match, options }, error ? 'error' : 'ready'),
      sound: !!options.sound,
      turnBased: !!options.turnBased,
      error,
      hold: undefined,
      countdown: undefined,
      notice: undefined,
      result: undefined,
      quitResult: undefined,
      ghost: undefined,
      wonPrize: undefined,
      unsaved: false,
      best: 0,
      round: 0,
      visible: true,
      attractPaused: false,
      touched: false,
      justEnded: false,
      introducing: false,
    })),
  } as Session;
  return session;
}

/** Brings the store up to date with the game and with `changes`, if that changes anything. */
export function publish(session: Session, changes?: StateChanges, status?: Status): void {
  const { store, match } = session;
  const before = store.getState();
  const after: RuntimeState = { ...before, ...describe(session, status ?? before.status), ...changes };
  const standsStill = after.turnBased ? match.game.tick === 0 : !!after.hold;
  after.introducing =
    after.status === 'playing' && after.people > 0 && after.players.length > 1 && standsStill;
  // A value keeps its identity while its content stays, so that a selector can return it.
  for (const name of ['players', 'personSeats', 'effects', 'question', 'wonPrize', 'ghost'] as const) {
    if (isSameJson(after[name], before[name])) Object.assign(after, { [name]: before[name] });
  }
  if ((Object.keys(after) as (keyof RuntimeState)[]).some((key) => after[key] !== before[key])) {
    store.setState(after);
  }
}

const tellHost = ({ callbacks }: Session, error: Error): void =>
  callbacks.post(({ onError }) => onError?.(error));

/** Tells `onError` of a bad prop or save: once, until there has been none, whatever the host does in return. */
export function reportFault(session: Session, error: Error | undefined): void {
  const isNew = error && error.message !== session.reportedFault;
  session.reportedFault = error?.message;
  if (isNew && session.mayReport()) tellHost(session, error);
}

/** Fog is harder and turn-based play is easier, so their scores rank on their own. */
export const bestId = (rulesId: string, fog: number | undefined, turnBased: boolean | undefined): string =>
  rulesId + (fog ? `-fog${fog}` : '') + (turnBased ? '-turns' : '');

/** Shows what the player's records hold for the game on the board, and tells of storage that has failed. */
export function refreshRecords(session: Session): void {
  const { records, saves, match, options, store } = session;
  const { data, error = saves.kept?.failure, damage } = records.getState();
  const { turnBased, unsaved } = store.getState();
  // Until `nextRules` has answered, its last answer is the best guess.
  const guess = options.nextRules && !match.issued && issuedFor(data, match.setupId);
  if (error && !unsaved) tellHost(session, error);
  if (damage && damage.message !== session.reportedDamage) tellHost(session, damage);
  session.reportedDamage = damage?.message;
  publish(session, {
    best: records.best(bestId(guess || match.rulesId, options.fog, turnBased)),
    wonPrize: data.prizes.find(({ text }) => text === options.prize?.text) ?? data.prizes[0],
    unsaved: !!error,
  });
}
