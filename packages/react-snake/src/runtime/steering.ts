// From a person's key to a turn in their queue.
import { canTurn, type Heading, opposite, type Snake } from '@snakekit/core/board';
import { movePlayers } from './play';
import { publish, type Session } from './session';
import { COUNTDOWN_FROM } from './state';

/** Enough for a U-turn and one more; a longer queue would feel like lag. */
const MAX_QUEUED = 3;

const QUARTER_TURNS = { ahead: 0, right: 1, left: 3 };

export type Side = keyof typeof QUARTER_TURNS;

/** Checks a key against the last queued turn, so that quick keys all count and none leads into the neck. */
function enqueue(queue: Heading[], snake: Snake, heading: Heading): void {
  const last = queue.at(-1);
  const allowed = last === undefined ? canTurn(snake, heading) : heading !== opposite(last);
  if (allowed && heading !== (last ?? snake.heading) && queue.length < MAX_QUEUED) queue.push(heading);
}

/** Takes a steering key of the `person`th person, while the game is playing. */
export function takeKey(session: Session, way: Heading | Side, person: number): void {
  const { match, store, scene } = session;
  const { snakes } = match.game;
  const { status, personSeats, people, turnBased, hold, countdown } = store.getState();
  const seat = personSeats[people > 1 ? person : 0];
  if (status !== 'playing' || seat === undefined || !snakes[seat]!.lives) return;
  // The key that starts a game of several must not skip the labels.
  if (hold && people === 1 && countdown !== COUNTDOWN_FROM) {
    publish(session, { hold: undefined, countdown: undefined });
  }

  const snake = snakes[seat]!;
  const facing = match.queues[seat]!.at(-1) ?? snake.heading;
  const heading = typeof way === 'number' ? way : (facing + QUARTER_TURNS[way]) % 4;
  // While the snake stands still, a player may change their mind.
  if (!turnBased && !store.getState().hold) enqueue(match.queues[seat]!, snake, heading);
  else if (canTurn(snake, heading)) match.queues[seat] = [heading];
  const allHaveChosen = personSeats.every((each) => match.queues[each]!.length || !snakes[each]!.lives);
  if (turnBased && allHaveChosen) movePlayers(session);
  else scene.send('turn');
}
