// An unfinished game is in the storage exactly while it stands still. Whoever goes on with it takes it out first,
// so no two tabs play on from the same move, and nobody goes back to before a crash.
import { asError } from './callbacks';
import type { Checked } from './checkOptions';
import { FRAME_BUDGET_MS } from './clock';
import { loadGame, putOnBoard } from './load';
import { botAt, idOf } from './match';
import { isSameJson } from './merge';
import { holdAfterLostLife } from './play';
import { openSave, refuseSave, type Restoration } from './restoration';
import { type SavedGame, saveOf } from './save';
import { hasGoneOn, newestIn, shelve, unshelve } from './shelf';
import { publish, refreshBest, reportFault, type Session } from './session';
import { isUnderWay } from './state';
import { workFor } from './workFor';

/** Nearly every game comes back within this, and so before the first paint. The rest take a slice per frame. */
const FIRST_SLICE_MS = 100;
const MOVES_PER_BATCH = 16;

/** Games with other players or other fog do not take each other's place. */
export function slotOf({ match, options }: Session): string {
  const players = match.queues.map((_, seat) => {
    const bot = botAt(options.bot, seat);
    return bot ? `bot ${'id' in bot ? bot.id : ''}` : 'person';
  });
  return idOf([match.setupId, players, options.fog || 0]);
}

export function storeGame(session: Session): void {
  const { match, records, store } = session;
  if (match.stored || !match.game.tick || !isUnderWay(store.getState().status)) return;
  const save = saveOf(match);
  match.stored = !!save && shelve(records, slotOf(session), save, session.refusedSave);
  if (match.stored) session.refusedSave = false;
}

const hasGoneOnElsewhere = ({ match, records }: Session): boolean =>
  match.stored && hasGoneOn(records, match.id, match.game.tick);

/** Takes a stored game out of the storage. Says whether it is still this page's to play. */
export function takeGame(session: Session): boolean {
  const { match, records } = session;
  if (hasGoneOnElsewhere(session)) return false;
  unshelve(records, match.id, match.game.tick);
  match.stored = match.restored = false;
  session.resumeIsSpent = true;
  return true;
}

function giveUpGame(session: Session): void {
  session.resumeIsSpent = true;
  if (loadGame(session, 'ready')) publish(session, { notice: 'goneOn' });
  restoreGame(session);
}

/** Call it before a stored game goes on. If another tab came first, it says no and shows what is left. */
export function claimGame(session: Session): boolean {
  const isOurs = takeGame(session);
  if (!isOurs) giveUpGame(session);
  return isOurs;
}

export function followOtherTabs(session: Session): void {
  const { status, waiting } = session.store.getState();
  if (hasGoneOnElsewhere(session)) giveUpGame(session);
  else if (status === 'ready' && !waiting) restoreGame(session);
  refreshBest(session);
}

/** A host that passes each save straight back asks for nothing. */
export function isNewSave({ options: { resume }, match }: Session, before: Checked): boolean {
  const isEcho = resume?.id === match.id && resume.moves <= match.game.tick;
  return !!resume && !isEcho && !isSameJson(resume, before.resume);
}

function refuseToRestore(session: Session, thrown: unknown): void {
  session.restoration = undefined;
  session.refusedSave = true;
  if (session.store.getState().status === 'ready') {
    publish(session, { waiting: session.request && 'rules', notice: 'badSave' });
  }
  reportFault(session, asError(thrown));
}

function open({ options, match, records }: Session, save: SavedGame): Restoration {
  const restoration = openSave(save, options, match.setupId);
  if (hasGoneOn(records, save.id, save.moves)) refuseSave('it has gone on or ended since');
  return restoration;
}

/** Says whether the save could be opened. */
function restore(session: Session, save: SavedGame): boolean {
  try {
    const restoration = open(session, save);
    session.request = undefined;
    if (session.store.getState().status !== 'ready') loadGame(session, 'ready');
    session.restoration = restoration;
  } catch (thrown) {
    refuseToRestore(session, thrown);
    return false;
  }
  continueRestoring(session, FIRST_SLICE_MS);
  return true;
}

/** Brings back the game of the `resume` prop, or else a stored one, if there is one for the game on the board. */
export function restoreGame(session: Session): void {
  const { options, records, store } = session;
  const { status } = store.getState();
  if (status === 'error') return;
  if (!session.resumeIsSpent && options.resume && restore(session, options.resume)) return;
  const stored = status === 'ready' && !session.request && newestIn(records, slotOf(session));
  if (stored) restore(session, stored);
}

export function continueRestoring(session: Session, milliseconds = FRAME_BUDGET_MS): void {
  const { match, step } = session.restoration!;
  try {
    if (!workFor(session.clock, milliseconds, step, MOVES_PER_BATCH))
      return publish(session, { waiting: 'save' });
  } catch (thrown) {
    return refuseToRestore(session, thrown);
  }
  // A game keeps the pace that it began with.
  const turnBased = match.game.tick ? match.turnBased : !!session.settings.turnBased;
  putOnBoard(session, match, { status: 'paused', turnBased, round: session.store.getState().round + 1 });
  holdAfterLostLife(session);
}
