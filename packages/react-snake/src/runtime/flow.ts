// What the player and the host can ask for.
import { loadAndBegin, loadGame, putOnBoard, setOff } from './load';
import { send } from './machine';
import { resultOf } from './play';
import { withoutLastMove } from './saves/restoration';
import { isLooping, publish, type Session } from './session';
import { hasEnded, isUnderWay } from './state';

export function start(session: Session): void {
  const { status, hold } = session.store.getState();
  if (status === 'ready') setOff(session);
  else if (status === 'paused') resume(session);
  else if (hasEnded(status)) restart(session);
  else if (hold === 'key') publish(session, { hold: undefined });
}

export function restart(session: Session): void {
  session.saves.discard();
  loadAndBegin(session);
}

export function pause(session: Session): void {
  // A host must be able to stop a loop between two of its games too.
  if (isLooping(session) && hasEnded(session.store.getState().status)) restart(session);
  if (session.wait) session.wait.setsOff = false;
  send(session, 'pause');
}

/** Pauses a person's game. A bot's game needs nobody. */
export function interrupt(session: Session): void {
  if (session.store.getState().people) pause(session);
}

export function resume(session: Session): void {
  const { status, hold, people, turnBased } = session.store.getState();
  if (status !== 'paused' || !session.saves.follow()) return;
  send(session, 'resume', { hold: hold ?? (people && !turnBased ? 'moment' : undefined) });
}

export function quit(session: Session): void {
  const { status, waiting } = session.store.getState();
  const leavesGame = isUnderWay(status) || hasEnded(status);
  if (!leavesGame && !waiting) return;
  const isUnfinished = isUnderWay(status) && session.saves.discard();
  const quitResult = isUnfinished ? { ...resultOf(session), reason: 'quit' as const } : undefined;
  loadGame(session, quitResult && { quitResult, result: undefined });
  if (leavesGame) session.callbacks.post(({ onQuit }) => onQuit?.(quitResult));
}

export function putAway(session: Session): void {
  session.saves.keep('away');
  loadGame(session);
}

export function undo(session: Session): void {
  if (!session.store.getState().canUndo) return;
  putOnBoard(session, withoutLastMove(session.match), 'undo', { turnBased: true });
  session.saves.keep('always');
  session.scene.send('turn');
}
