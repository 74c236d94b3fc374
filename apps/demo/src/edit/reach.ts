// Whether a stage's goal can be met at all.
import { canTurn, cellAt, DIRECTIONS, lengthOf } from '@snakekit/react-snake/board';
import { goalMode, type Stage } from '@snakekit/react-snake/campaign';
import { createGame, type Game, step } from '@snakekit/react-snake/core';

/** Bounds the time and the memory that the search of a puzzle takes. */
const MOST_POSITIONS = 60_000;

export type Verdict =
  | { type: 'boardFills'; foods: number }
  | { type: 'tooFewMoves'; moves: number }
  | { type: 'unsolvable' }
  | { type: 'solvable'; moves: number }
  | { type: 'undecided' };

/** What decides how a puzzle goes on. Without modes, to get somewhere later is never better. */
function positionOf({ snakes, items, tiles, random, memory, tick, rules }: Game): string {
  const bodies = snakes.map((snake) => [
    [snake.heading, snake.coil, snake.eaten],
    Array.from({ length: snake.size }, (_, index) => cellAt(snake, index)),
  ]);
  const ofModes = rules.modes.length > 1 && [tick, items, [...tiles], memory];
  return JSON.stringify([random, bodies, items.map(({ cell }) => cell), ofModes]);
}

/** A breadth-first search on the engine itself. It yields after each position. */
function* solve(start: Game): Generator<void, Verdict> {
  const seen = new Set<string>();
  for (let games = [start]; games.length;) {
    const later: Game[] = [];
    for (const game of games) {
      for (const key of DIRECTIONS.filter((_, heading) => canTurn(game.snakes[0]!, heading))) {
        const next = step(game, key);
        if (next.status === 'won') return { type: 'solvable', moves: next.tick };
        const position = positionOf(next);
        if (next.status === 'playing' && !seen.has(position)) later.push(next);
        seen.add(position);
      }
      if (seen.size > MOST_POSITIONS) return { type: 'undecided' };
      yield;
    }
    games = later;
  }
  return { type: 'unsolvable' };
}

/** Gives nothing where there is no reason to doubt the goal. It yields often, so that it can be run in slices. */
export function* judgeGoal({
  rules = {},
  goal,
  opponents = [],
}: Stage): Generator<void, Verdict | undefined> {
  const modes = rules.modes ?? [];
  const game = createGame({
    ...rules,
    players: 1 + opponents.length,
    modes: [...modes, { ...goalMode, options: goal }],
  });
  const wanted = 'count' in goal ? goal.count : goal.type === 'score' ? goal.points : 0;
  const foods = game.room - lengthOf(game.snakes[0]!);
  if (wanted > foods) return { type: 'boardFills', foods };
  if (goal.type === 'score' && !modes.length) {
    const { speed } = game.rules;
    const moves = Math.ceil(goal.seconds * (typeof speed === 'number' ? speed : speed.max));
    if (wanted > moves) return { type: 'tooFewMoves', moves };
  }
  if (goal.type !== 'solve') return undefined;
  return opponents.length ? { type: 'undecided' } : yield* solve(game);
}
