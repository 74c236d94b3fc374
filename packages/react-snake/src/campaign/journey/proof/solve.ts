import { createGame, type Direction, type Game, step } from '@snakekit/core';
import { canTurn, cellAt, DIRECTIONS } from '@snakekit/core/board';
import { stageRules } from '../../model/setup';
import type { Stage } from '../../model/stage';

/** Some keys, and the game that they lead to. */
interface Way {
  game: Game;
  keys: Direction[];
}

/** The keys that make a move. */
export const keysOf = (game: Game): Direction[] =>
  game.status === 'playing' ? DIRECTIONS.filter((_, heading) => canTurn(game.snakes[0]!, heading)) : [];

/** What decides how a puzzle goes on. The moves made are left out, as to get somewhere later is never better. */
function positionOf({ snakes, items, tiles, random }: Game): string {
  const position = [random, ...tiles.keys(), -1];
  for (const { id, cell, heading = -1 } of items) position.push(id, cell, heading);
  for (const snake of snakes) {
    position.push(-1, snake.heading, snake.coil, snake.eaten);
    for (let index = 0; index < snake.size; index++) position.push(cellAt(snake, index));
  }
  return position.join();
}

/** A breadth-first search on the engine itself. It gives a way to each of the nearest positions that `isEnd`. */
function shortestWays(start: Game, isEnd: (game: Game) => boolean): Way[] {
  const seen = new Set<string>();
  let ways: Way[] = [{ game: start, keys: [] }];
  while (ways.length) {
    const longer: Way[] = [];
    for (const { game, keys } of ways) {
      for (const key of keysOf(game)) {
        const next = step(game, key);
        if (!next.snakes[0]!.lives) continue;
        const position = positionOf(next);
        if (!seen.has(position)) longer.push({ game: next, keys: [...keys, key] });
        seen.add(position);
      }
    }
    const ends = longer.filter(({ game }) => isEnd(game));
    if (ends.length) return ends;
    ways = longer;
  }
  return [];
}

const isSolved = (game: Game): boolean => game.status === 'won';

export const waysToNextMeal = (game: Game, suits: (fed: Game) => boolean = () => true): Way[] =>
  shortestWays(game, (next) => next.snakes[0]!.eaten > game.snakes[0]!.eaten && suits(next));

/** The fewest keys that solve a puzzle, if any do. */
export const solve = (stage: Stage): Direction[] | undefined =>
  shortestWays(createGame(stageRules(stage)), isSolved)[0]?.keys;

/** The moves of a player who always takes a shortest way to the next meal, with luck in every tie; or `Infinity`. */
export function greedyMoves(stage: Stage, game: Game = createGame(stageRules(stage))): number {
  return isSolved(game)
    ? game.tick
    : Math.min(...waysToNextMeal(game).map((way) => greedyMoves(stage, way.game)));
}
