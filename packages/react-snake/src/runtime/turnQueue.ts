import { canTurn, type Heading, opposite, type Snake } from '@snakekit/core/board';

/** Enough for a U-turn and one more; a longer queue would feel like lag. */
const MAX_QUEUED = 3;

/** Checks a key against the last queued turn, so that quick keys all count and none leads into the neck. */
export function enqueue(queue: Heading[], snake: Snake, heading: Heading): void {
  const last = queue.at(-1);
  const allowed = last === undefined ? canTurn(snake, heading) : heading !== opposite(last);
  if (allowed && heading !== (last ?? snake.heading) && queue.length < MAX_QUEUED) queue.push(heading);
}
