// Putting a game on the board, and setting it off.
import { freshSeed, type Match } from './match';
import { showGame } from './play';
import { bestId, publish, refreshBest, reportFault, type Session, tryMatch } from './session';
import { COUNTDOWN_FROM, type RuntimeState } from './state';

export function putOnBoard(session: Session, match: Match, changes: Partial<RuntimeState>): void {
  session.match = match;
  session.matchOptions = session.options;
  session.restoration = undefined;
  publish(session, {
    hold: undefined,
    countdown: undefined,
    error: undefined,
    notice: undefined,
    waiting: session.request && 'rules',
    justEnded: false,
    turnBased: !!session.settings.turnBased,
    ...changes,
  });
  showGame(session);
  refreshBest(session);
}

/** Puts a new game on the board, under the newest options, or else their error. Says whether it is a game. */
export function loadGame(
  session: Session,
  status: 'ready' | 'playing',
  seed: number | string = freshSeed(),
): boolean {
  const { match, error } = tryMatch(session.options, seed);
  if (error) session.request = undefined;
  putOnBoard(session, match, { status: error ? 'error' : status, error });
  reportFault(session, error);
  return !error;
}

/** Sets off the game that is on the board. People get to see it first. */
export function beginGame(session: Session): void {
  const { match, options, store } = session;
  const { people, players, turnBased, round } = store.getState();
  const holds = people > 0 && !turnBased;
  session.resumeIsSpent = true;
  match.id = freshSeed().toString(36);
  match.fog = options.fog || 0;
  match.bestBefore = session.records.best(bestId(session, match.fog));
  publish(session, {
    status: 'playing',
    round: round + 1,
    hold: holds ? 'moment' : undefined,
    countdown: holds && players.length > 1 ? COUNTDOWN_FROM : undefined,
    notice: undefined,
  });
  if (session.attract) showGame(session);
  refreshBest(session);
}
