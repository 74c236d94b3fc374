import { advance, createGame, type Turn } from '@snakekit/core';
import { createAutopilot } from '@snakekit/core/bots';
import { type EncodeOptions, encodeReplay } from '@snakekit/core/replay';
import { cartesianProduct } from 'es-toolkit';
import { type JsonRules, withModes } from '../protocol';

/** A game is over within milliseconds, so none comes back too early. */
export const QUICK = { width: 10, height: 10, speed: 5000, timeLimit: 60 };

const WAYS = ['up', 'down', 'left', 'right'] as const;

/** The replay of a game that reaches `score`, and is then steered into a crash with no further meal. */
export function replayScoring(json: JsonRules, score: number, options?: EncodeOptions): string {
  const rules = withModes(json);
  const game = createGame(rules);
  const pilot = createAutopilot();
  const turns: Turn[] = [];
  while (game.status === 'playing' && game.snakes[0]!.score < score) {
    turns.push(pilot(game, 0));
    advance(game, turns.at(-1));
  }
  for (const [first, last] of cartesianProduct(WAYS, WAYS)) {
    const ending = createGame(rules);
    const all = [...turns];
    for (const turn of turns) advance(ending, turn);
    for (let way = first; ending.status === 'playing'; way = last) {
      all.push(way);
      advance(ending, way);
    }
    if (ending.snakes[0]!.score === score) return encodeReplay(rules, all, options);
  }
  throw new Error(`No game ends on ${score} points under the seed ${json.seed}.`);
}
