import { canTurn, type Heading } from '@snakekit/core/board';
import { asError } from './callbacks';
import { freshSeed, isSolo, type Match, playMove, replayOf } from './match';
import type { GameOptions } from './options';
import { bestId, publish, refreshBest, type Session, tryMatch } from './session';
import { COUNTDOWN_FROM, type GameResult, type RuntimeState } from './state';
import { enqueue } from './turnQueue';

/** Shows the player's game, or behind the start screen a new game of the attract bot. */
export function showGame(session: Session): void {
  const { options, store, scene } = session;
  const attracts = options.attract && store.getState().status === 'ready';
  session.attract = attracts ? tryMatch(options, freshSeed()).match : undefined;
  scene.show(session.attract ?? session.match);
  publish(session);
}

/** Makes one move. If a bot throws, nothing has changed and `onBotError` applies; a mode leaves half a move. */
function tryMove(
  session: Session,
  match: Match,
  bots: GameOptions['bot'],
  onBotError: Partial<RuntimeState>,
): boolean {
  const { scene, callbacks } = session;
  const { game } = match;
  const tick = game.tick;
  try {
    playMove(match, bots);
  } catch (thrown) {
    callbacks.report(thrown);
    publish(session, game.tick === tick ? onBotError : { status: 'error', error: asError(thrown) });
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
  const moved = tryMove(session, attract, bots, { attractPaused: true });
  if (moved && attract.game.speed !== session.store.getState().speed) publish(session);
}

/** How the game stands, but for why it ended. */
export function resultOf({ match, store }: Session): Omit<GameResult, 'reason'> {
  const { score, lives, players, personSeats } = store.getState();
  const { winner, time, tick } = match.game;
  const ghostScore = match.race?.finalScore();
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
    ...(ghostScore !== undefined && { ghostScore }),
  };
}

function finish(session: Session): void {
  const result = { ...resultOf(session), reason: session.match.game.endReason! };
  session.endedAt = session.clock.now();
  publish(session, { status: result.won ? 'won' : 'over', result, justEnded: true });
  const beatGhost = result.ghostScore !== undefined && result.score > result.ghostScore;
  if (result.won || result.newBest || beatGhost) session.scene.send('cheer');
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

function movePlayers(session: Session): void {
  const { match, options, store, callbacks, records } = session;
  const { game } = match;
  const before = store.getState();
  if (!isTicking(before)) match.turnBased = true;
  if (!tryMove(session, match, options.bot, { status: 'paused' })) return;
  const isPlain = !game.events.length && game.speed * match.tempo === before.speed;
  if (isPlain && !game.rules.timeLimit && !match.race && !before.introducing) return;

  publish(session);
  const { score } = store.getState();
  for (const event of game.events) callbacks.post(({ onEvent }) => onEvent?.(event));
  if (score !== before.score) callbacks.post(({ onScore }) => onScore?.(score));
  // Stored as it happens, so that closing the page in mid-game loses nothing.
  if (isSolo(match) && score > before.score && score > match.bestBefore) {
    records.offer(bestId(session, match.fog), score);
    refreshBest(session);
  }
  if (game.status === 'playing') holdAfterLostLife(session);
  else finish(session);
}

/** Whether the clock moves the player's game. */
export const isTicking = ({ status, hold, visible, turnBased, steered }: RuntimeState): boolean =>
  status === 'playing' && visible && !hold && !(turnBased && steered);

/** One step of the clock. */
export function tick(session: Session): void {
  if (session.attract) moveAttract(session, session.attract);
  else movePlayers(session);
}

/** Takes a steering key of the `person`th person, in a game that is playing. */
export function steer(session: Session, heading: Heading, person: number): void {
  const { match, store, scene } = session;
  const { snakes } = match.game;
  const { personSeats, people, turnBased, hold, countdown } = store.getState();
  const seat = personSeats[people > 1 ? person : 0];
  if (seat === undefined || !snakes[seat]!.lives) return;
  // The key that starts a game of several must not skip the labels.
  if (hold && people === 1 && countdown !== COUNTDOWN_FROM) {
    publish(session, { hold: undefined, countdown: undefined });
  }

  // While the snake stands still, a player may change their mind.
  if (!turnBased && !store.getState().hold) enqueue(match.queues[seat]!, snakes[seat]!, heading);
  else if (canTurn(snakes[seat]!, heading)) match.queues[seat] = [heading];
  const allHaveChosen = personSeats.every((each) => match.queues[each]!.length || !snakes[each]!.lives);
  if (turnBased && allHaveChosen) movePlayers(session);
  else scene.send('turn');
}
