// Putting a game on the board, and setting it off.
import { start } from './flow';
import { type Event, send, type Wait } from './machine';
import { freshId, freshSeed, type Match, personSeatsOf } from './match';
import { beginUnderNextRules, needsRules } from './nextRules';
import { showGame } from './play';
import { bestId, refreshRecords, reportFault, type Session, type StateChanges, tryMatch } from './session';
import { COUNTDOWN_FROM } from './state';

export function putOnBoard(session: Session, match: Match, event: Event, changes?: StateChanges): void {
  const { race } = (session.match = match);
  send(session, event, {
    hold: undefined,
    countdown: undefined,
    turnBased: !!session.settings.turnBased,
    ghost: race && { ...race.ending(), turnBased: race.turnBased },
    ...changes,
  });
  // A game that begins is most often on show already.
  if (event !== 'begin' || session.scene.game !== match.game) showGame(session);
  refreshRecords(session);
}

/** Sets off a game. People get to see it first. */
export function beginGame(session: Session, match: Match): void {
  const { options, settings, records, callbacks, store } = session;
  const holds = personSeatsOf(match, options.bot).length > 0 && !settings.turnBased;
  match.id = freshId();
  match.fog = options.fog || 0;
  match.bestBefore = records.best(bestId(match.rulesId, match.fog, settings.turnBased));
  if (match.issued && match.rulesId !== match.setupId) records.issue(match.setupId, match.rulesId);
  putOnBoard(session, match, 'begin', {
    round: store.getState().round + 1,
    hold: holds ? 'moment' : undefined,
    countdown: holds && match.queues.length > 1 ? COUNTDOWN_FROM : undefined,
    quitResult: undefined,
  });
  for (const event of match.game.events) callbacks.post(({ onEvent }) => onEvent?.(event));
}

/** Until a ghost's modes have come, its race is a stand-in. */
function waitForGhost(session: Session, loading: Promise<void>): void {
  const wait: Wait = { for: 'ghost' };
  send(session, 'wait', {}, wait);
  const goOn = session.callbacks.settled(() => {
    if (session.wait !== wait) return;
    if (wait.setsOff && wait.isRestart) return loadAndBegin(session);
    loadGame(session);
    session.saves.bringBack();
    if (wait.setsOff) start(session);
    else startByItself(session);
  });
  void loading.then(goOn);
}

/** Puts a new game behind the start screen, under the newest options, or else their error. */
export function loadGame(
  session: Session,
  changes?: StateChanges,
  { match, error } = tryMatch(session.options, freshSeed()),
): void {
  putOnBoard(session, match, error ? 'fail' : 'load', { error, ...changes });
  reportFault(session, error);
  const loading = !error && session.options.ghost?.loading?.();
  if (loading) waitForGhost(session, loading);
}

/** Sets off the game behind the start screen, as soon as it has all that it needs. */
export function setOff(session: Session): void {
  const { wait, store, match } = session;
  if (wait?.for === 'ghost') wait.setsOff = true;
  if (wait || store.getState().status !== 'ready') return;
  if (needsRules(session)) beginUnderNextRules(session);
  else beginGame(session, match);
}

/** Sets off a new game, with no start screen unless it has to wait for something. */
export function loadAndBegin(session: Session): void {
  const next = tryMatch(session.options, freshSeed());
  if (next.error || needsRules(session) || session.options.ghost?.loading?.()) {
    loadGame(session, {}, next);
    if (session.wait) session.wait.isRestart = true;
    return setOff(session);
  }
  reportFault(session, undefined);
  beginGame(session, next.match);
}

/** A game of bots needs nobody to start it. */
export function startByItself(session: Session): void {
  const { options, store, wait } = session;
  if ((options.autoStart || options.loop) && !store.getState().people && !wait) setOff(session);
}
