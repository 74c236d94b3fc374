// From status to status: what the player and the host can ask for.
import { beginGame, loadGame } from './load';
import { requestRules } from './nextRules';
import { resultOf } from './play';
import { publish, type Session } from './session';
import { hasEnded, isUnderWay } from './state';
import { claimGame, takeGame } from './storedGames';

/** A ghost brings its own rules. */
const needsRules = ({ options }: Session): boolean => !!options.nextRules && !options.ghost;

export function start(session: Session): void {
  const { status, hold, waiting } = session.store.getState();
  if (waiting) return;
  if (status === 'ready' && needsRules(session)) requestRules(session);
  else if (status === 'ready') beginGame(session);
  else if (status === 'paused') resume(session);
  else if (hasEnded(status)) restart(session);
  else if (hold === 'key') publish(session, { hold: undefined });
}

export function restart(session: Session): void {
  if (session.match.stored) takeGame(session);
  session.request = undefined;
  if (needsRules(session)) {
    if (loadGame(session, 'ready')) requestRules(session);
  } else if (loadGame(session, 'playing')) beginGame(session);
}

export function pause(session: Session): void {
  if (session.request) session.request.interrupted = true;
  if (session.store.getState().status === 'playing') publish(session, { status: 'paused' });
}

/** Pauses a person's game. A bot's game needs nobody. */
export function interrupt(session: Session): void {
  if (session.store.getState().people) pause(session);
}

/** Ask before the game goes on, as another tab may have taken it from the storage. */
export const mayGoOn = (session: Session): boolean => !session.match.stored || claimGame(session);

export function resume(session: Session): void {
  const { status, hold, people, turnBased } = session.store.getState();
  if (status !== 'paused' || !mayGoOn(session)) return;
  publish(session, { status: 'playing', hold: hold ?? (people && !turnBased ? 'moment' : undefined) });
}

export function quit(session: Session): void {
  const { status, waiting } = session.store.getState();
  const leavesGame = isUnderWay(status) || hasEnded(status);
  if (!leavesGame && !waiting) return;
  const isUnfinished = isUnderWay(status) && (!session.match.stored || takeGame(session));
  const result = isUnfinished ? { ...resultOf(session), reason: 'quit' as const } : undefined;
  session.request = undefined;
  loadGame(session, 'ready');
  if (leavesGame) session.callbacks.post(({ onQuit }) => onQuit?.(result));
}
