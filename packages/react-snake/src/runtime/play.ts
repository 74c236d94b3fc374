import { canTurn, type Heading } from '@snakekit/core/board';
import { freshSeed, type Match, peopleOf, playMove } from './match';
import type { GameOptions } from './options';
import { asError } from './callbacks';
import { bestId, publish, type Session, tryMatch } from './session';
import type { RuntimeState } from './state';
import { enqueue } from './turnQueue';

/** Shows the player's game, or behind the start screen a new game of the attract bot. */
export function showGame(session: Session): void {
  const { options, store, scene } = session;
  const attracts = options.attract && store.getState().status === 'ready';
  session.attract = attracts ? tryMatch(options, freshSeed())[0] : undefined;
  scene.show(session.attract ?? session.match);
}

/** Makes one move. If a bot throws, nothing has changed and `onBotError` applies; a mode leaves half a move. */
function tryMove(
  session: Session,
  match: Match,
  bots: GameOptions['bot'],
  onBotError: Partial<RuntimeState>,
): boolean {
  const { scene, callbacks } = session;
  const { game, race } = match;
  const tick = game.tick;
  try {
    playMove(match, bots);
    scene.ghost = race?.follow(game.time);
  } catch (thrown) {
    callbacks.report(thrown);
    publish(session, game.tick === tick ? onBotError : { status: 'error', error: asError(thrown) });
    return false;
  }
  scene.gliding = game.status === 'playing';
  scene.progress = 1;
  scene.send('move');
  return true;
}

function moveAttract(session: Session, attract: Match): void {
  if (attract.game.status !== 'playing') return showGame(session);
  const bots = attract.queues.map(() => session.options.attract);
  if (tryMove(session, attract, bots, { attractPaused: true }))
    publish(session, { speed: attract.game.speed });
}

function finish(session: Session, score: number): void {
  const { match, options, scene, callbacks } = session;
  const { game } = match;
  const { winner } = game;
  const people = peopleOf(match, options.bot);
  const result = {
    score,
    won: winner !== undefined && (!people.length || people.includes(winner)),
    replay: match.recorder!.finish(match.turnBased),
    newBest: match.solo && score > session.bestBefore,
    turnBased: match.turnBased,
    reason: game.endReason!,
    scores: match.queues.map((_, seat) => game.snakes[seat]!.score),
    winner,
  };
  session.endedAt = session.clock.now();
  publish(session, { status: result.won ? 'won' : 'over', result, justEnded: true });
  if (result.won || result.newBest) scene.send('cheer');
  callbacks.post(({ onGameOver }) => onGameOver?.(result));
}

/** A person whose snake is back at its start needs to find it before it moves. */
function holdAfterLostLife(session: Session): void {
  const { match, options, store, scene } = session;
  const { snakes, events } = match.game;
  const people = peopleOf(match, options.bot);
  const backAtStart = events.some(
    (event) =>
      event.type === 'crash' && snakes[event.snake]!.lives && people.includes(snakes[event.snake]!.seat),
  );
  if (!backAtStart || store.getState().turnBased) return;
  scene.gliding = false;
  publish(session, { hold: people.length > 1 ? 'moment' : 'key' });
}

function movePlayers(session: Session): void {
  const { match, options, store, callbacks, records } = session;
  const { game } = match;
  if (!isTicking(store.getState())) match.turnBased = true;
  if (!tryMove(session, match, options.bot, { status: 'paused' })) return;
  if (!game.events.length && !game.rules.timeLimit && !match.race && game.speed === store.getState().speed)
    return;

  const before = store.getState().score;
  publish(session);
  const { score, best } = store.getState();
  for (const event of game.events) callbacks.post(({ onEvent }) => onEvent?.(event));
  if (score !== before) callbacks.post(({ onScore }) => onScore?.(score));
  // Saved as it happens, so that closing the page in mid-game loses nothing.
  if (match.solo && score > best) {
    records.offer(bestId(session), score);
    publish(session, { best: records.best(bestId(session)) });
  }
  if (game.status === 'playing') holdAfterLostLife(session);
  else finish(session, score);
}

/** Whether the clock should run. The caller adds whether the attract bot may move at all. */
export const isTicking = ({ status, hold, visible, turnBased, steered }: RuntimeState): boolean =>
  status === 'playing' && visible && !hold && !(turnBased && steered);

export function tick(session: Session): void {
  const state = session.store.getState();
  if (isTicking(state)) movePlayers(session);
  else if (session.attract && state.status === 'ready' && !state.attractPaused) {
    moveAttract(session, session.attract);
  }
}

/** Takes a steering key of the `person`th person, in a game that is playing. */
export function steer(session: Session, heading: Heading, person: number): void {
  const { match, options, store, scene } = session;
  const { snakes } = match.game;
  const people = peopleOf(match, options.bot);
  const seat = people[people.length > 1 ? person : 0];
  if (seat === undefined || !snakes[seat]!.lives) return;
  if (people.length === 1) publish(session, { hold: undefined });

  const { turnBased } = store.getState();
  if (!turnBased) enqueue(match.queues[seat]!, snakes[seat]!, heading);
  else if (canTurn(snakes[seat]!, heading)) match.queues[seat] = [heading];
  if (turnBased && people.every((each) => match.queues[each]!.length || !snakes[each]!.lives))
    movePlayers(session);
  else scene.send('turn');
}
