// The moves of a game, and its end.
import { asError } from './callbacks';
import { send } from './machine';
import { freshSeed, isSolo, type Match, playMove, replayOf } from './match';
import type { GameOptions } from './options';
import { bestId, publish, refreshRecords, type Session, tryMatch } from './session';
import type { GameResult, RuntimeState } from './state';

/** Shows the player's game, or behind the start screen a new game of the attract bot. */
export function showGame(session: Session): void {
  const { options, store, scene } = session;
  const attracts = options.attract && store.getState().status === 'ready';
  session.attract = attracts ? tryMatch(options, freshSeed()).match : undefined;
  scene.show(session.attract ?? session.match);
  publish(session);
}

/** Makes one move. If a bot throws, nothing has changed and the game pauses; a mode leaves half a move. */
function tryMove(session: Session, match: Match, bots: GameOptions['bot']): boolean {
  const { scene, callbacks } = session;
  const { game } = match;
  const tick = game.tick;
  try {
    playMove(match, bots);
  } catch (thrown) {
    callbacks.report(thrown);
    if (game.tick !== tick) send(session, 'fail', { error: asError(thrown) });
    else if (match === session.attract) publish(session, { attractPaused: true });
    else send(session, 'pause');
    return false;
  }
  scene.ghost = match.ghost;
  scene.gliding = game.status === 'playing';
  scene.progress = 1;
  scene.send('move');
  return true;
}

function moveAttract(session: Session, attract: Match): void {
  if (attract.game.status !== 'playing') return showGame(session);
  const bots = attract.queues.map(() => session.options.attract);
  const moved = tryMove(session, attract, bots);
  if (moved && attract.game.speed !== session.store.getState().speed) publish(session);
}

/** How the game stands, but for why it ended. */
export function resultOf({ match, store }: Session): Omit<GameResult, 'reason'> {
  const { score, lives, players, personSeats, ghost } = store.getState();
  const { winner, time, tick } = match.game;
  return {
    score,
    won: winner !== undefined && (!personSeats.length || personSeats.includes(winner)),
    replay: replayOf(match),
    newBest: isSolo(match) && score > match.bestBefore,
    turnBased: match.turnBased,
    scores: players.map((player) => player.score),
    winner,
    lives,
    // Sums of `1 / speed` are off in their last digits.
    seconds: Math.round(time * 1000) / 1000,
    moves: tick,
    ...(ghost?.score !== undefined && { ghostScore: ghost.score, ghostTurnBased: ghost.turnBased }),
  };
}

/** Turn-based play is easier, so it does not beat a game against the clock. */
export const beatsGhost = (result: Omit<GameResult, 'reason'>): boolean =>
  result.score > (result.ghostScore ?? Infinity) && (!result.turnBased || !!result.ghostTurnBased);

function finish(session: Session): void {
  const { match, options, saves, records } = session;
  const result = { ...resultOf(session), reason: match.game.endReason! };
  saves.discard();
  const isEarned = result.won && !match.botSeats.includes(result.winner!);
  if (isEarned && options.prize) records.award(options.prize);
  refreshRecords(session);
  session.endedAt = session.clock.now();
  send(session, result.won ? 'win' : 'lose', { result, justEnded: true });
  if (result.won || result.newBest || beatsGhost(result)) session.scene.send('cheer');
  session.callbacks.post(({ onGameOver }) => onGameOver?.(result));
}

/** A person whose snake is back at its start needs to find it before it moves. */
export function holdAfterLostLife(session: Session): void {
  const { snakes, events } = session.match.game;
  const { personSeats, turnBased } = session.store.getState();
  const backAtStart = events.some(
    (event) =>
      event.type === 'crash' && snakes[event.snake]!.lives && personSeats.includes(snakes[event.snake]!.seat),
  );
  if (!backAtStart || turnBased) return;
  session.scene.gliding = false;
  publish(session, { hold: personSeats.length > 1 ? 'moment' : 'key' });
}

export function movePlayers(session: Session): void {
  const { match, options, store, callbacks, records, saves } = session;
  const { game } = match;
  const before = store.getState();
  if (!isTicking(before)) match.turnBased = true;
  if (!tryMove(session, match, options.bot)) return;
  const isPlain = game.tick > 1 && !game.events.length && game.speed * match.tempo === before.speed;
  if (isPlain && !game.rules.timeLimit && !match.race && !before.introducing) return;

  publish(session);
  const { score, players, turnBased } = store.getState();
  for (const event of game.events) callbacks.post(({ onEvent }) => onEvent?.(event));
  if (score !== before.score) callbacks.post(({ onScore }) => onScore?.(score));
  // Also at the end, as a game that has come from elsewhere may never have scored here.
  if (isSolo(match) && score > match.bestBefore && (score > before.score || game.status !== 'playing')) {
    records.offer(bestId(match.rulesId, match.fog, turnBased), score);
    refreshRecords(session);
  }
  if (game.status !== 'playing') return finish(session);
  holdAfterLostLife(session);
  // No save from before a lost life may stay, even where the storage has no room for a newer one.
  if (players.some(({ lives }, seat) => lives < before.players[seat]!.lives) && saves.discard()) {
    saves.keep('always');
  }
}

/** Whether the clock moves the player's game. */
export const isTicking = ({ status, hold, visible, turnBased, steered }: RuntimeState): boolean =>
  status === 'playing' && visible && !hold && !(turnBased && steered);

/** One step of the clock. */
export function tick(session: Session): void {
  if (session.attract) moveAttract(session, session.attract);
  else movePlayers(session);
}
