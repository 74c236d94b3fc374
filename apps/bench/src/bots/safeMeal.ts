// A slow referee that shares no code with the bots. It plays real copies of the game, so it even knows its luck.
import { cellAt, DIRECTIONS, lengthOf } from '@snakekit/react-snake/board';
import { type Game, step } from '@snakekit/react-snake/core';

/** A meal is safe if the snake can live on for its length and this many moves. */
const MOVES_BEYOND = 48;
const MOST_POSITIONS = 20_000;

const positionOf = ({ snakes, items }: Game, segments: number): string =>
  snakes
    .flatMap((snake) => Array.from({ length: Math.min(snake.size, segments) }, (_, at) => cellAt(snake, at)))
    .concat(items.map(({ cell }) => cell))
    .join();

const successors = (game: Game): Game[] =>
  DIRECTIONS.filter((_, heading) => heading !== (game.snakes[0]!.heading ^ 2))
    .map((turn) => step(game, turn))
    .filter(({ status }) => status !== 'over');

function livesOn(start: Game): boolean {
  const lastTick = start.tick + lengthOf(start.snakes[0]!) + MOVES_BEYOND;
  const open = [start];
  for (let tried = 0; open.length && tried < MOST_POSITIONS / 10; tried++) {
    const game = open.pop()!;
    if (game.status === 'won' || game.tick >= lastTick) return true;
    open.push(...successors(game));
  }
  return false;
}

/** Whether a breadth-first search, over where the heads and their necks are, finds a meal that a lone player survives. */
export function hasSafeMeal(start: Game): boolean {
  const { eaten } = start.snakes[0]!;
  const seen = new Set<string>();
  const open = [start];
  while (open.length && seen.size < MOST_POSITIONS) {
    for (const game of successors(open.shift()!)) {
      const position = positionOf(game, 3);
      if (seen.has(position)) continue;
      seen.add(position);
      if (game.snakes[0]!.eaten === eaten) open.push(game);
      else if (livesOn(game)) return true;
    }
  }
  return false;
}
