// The game's states, and the only code that moves between them.
import { publish, type Session, type StateChanges } from './session';
import type { SnakeState, Status } from './state';

/** What the start screen is waiting for. Any transition ends the wait, so a late answer finds it gone. */
export interface Wait {
  readonly for: NonNullable<SnakeState['waiting']>;
  /** The game sets off when the wait is over. A pause or a look away meanwhile calls that off. */
  setsOff?: boolean;
  /** A new game was asked for, so a saved one does not take its place. */
  isRestart?: boolean;
  /** The next step, which a timer takes after `delay` milliseconds, and only while the game is mounted. */
  goOn?: (() => void) | undefined;
  delay?: number;
}

/** A host sees `waiting` as `ready`. */
type State = Status | 'waiting';

export type Event =
  'load' | 'begin' | 'fail' | 'wait' | 'giveUp' | 'restore' | 'pause' | 'resume' | 'lose' | 'win' | 'undo';

type Transitions = Partial<Record<Event, State>>;

/** Another game can be put on the board at any time. */
const FROM_ANY_STATE: Transitions = { load: 'ready', begin: 'playing', fail: 'error' };

const TRANSITIONS: Record<State, Transitions> = {
  ready: { wait: 'waiting' },
  waiting: { giveUp: 'ready', restore: 'paused' },
  playing: { pause: 'paused', lose: 'over', win: 'won', undo: 'playing' },
  paused: { resume: 'playing' },
  over: { undo: 'playing' },
  won: {},
  error: {},
};

/** The state that an event would lead to. An event that the table lacks is ignored. */
function stateAfter({ wait, store }: Session, event: Event): State | undefined {
  return TRANSITIONS[wait ? 'waiting' : store.getState().status][event] ?? FROM_ANY_STATE[event];
}

/** Makes a transition, along with `changes`. Says whether the table has it. */
export function send(session: Session, event: Event, changes?: StateChanges, wait?: Wait): boolean {
  const state = stateAfter(session, event);
  if (!state) return false;
  const status = state === 'waiting' ? 'ready' : state;
  if (status !== session.store.getState().status) {
    session.callbacks.post(({ onStatusChange }) => onStatusChange?.(status));
  }
  session.wait = wait;
  publish(session, { notice: undefined, error: undefined, justEnded: false, ...changes }, status);
  return true;
}
