// Whose records and saves the game uses.
import { loadGame } from './load';
import { merge } from './merge';
import type { Settings } from './saves/playerData';
import { createRecords } from './saves/records';
import { createSaves } from './saves/saves';
import { publish, refreshRecords, type Session } from './session';
import { isUnderWay } from './state';

/** A game keeps the pace that it began with, so that its score ranks fairly. */
export function applySettings(session: Session, changes: Settings): void {
  const { status, turnBased: current } = session.store.getState();
  const { sound, turnBased } = (session.settings = merge(session.settings, changes));
  publish(session, { sound: !!sound, turnBased: isUnderWay(status) ? current : !!turnBased });
  refreshRecords(session);
}

/** Takes up the records under the newest `storageKey`, without reading them yet. */
export function changePlayer(session: Session): void {
  const { storageKey, sound, turnBased } = session.options;
  session.records = createRecords(storageKey, session.disk);
  session.saves = createSaves(session, session.records);
  session.settings = { sound, turnBased };
}

/** Follows what reaches the player's records from elsewhere, until the returned function is called. */
export function followRecords(session: Session): () => void {
  const { records, saves, store, callbacks } = session;

  const catchUp = callbacks.settled((isRecovery: boolean) => {
    const isIdle = store.getState().status === 'ready' && !session.wait?.setsOff;
    // What came back at first was what the storage held before the crash.
    if (isRecovery && (isIdle || saves.kept?.isUntouched)) {
      loadGame(session);
      saves.bringBack();
    } else saves.follow();
    refreshRecords(session);
  });

  catchUp(false);
  return records.subscribe((cause) => cause !== 'update' && catchUp(cause === 'recovery'));
}
