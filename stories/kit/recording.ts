import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame, type Rules, type Turn } from '@snakekit/react-snake/core';
import { encodeReplay } from '@snakekit/react-snake/replay';

/** The replay of the autopilot's first moves under these rules. */
export function record(rules: Rules, moves: number): string {
  const game = createGame(rules);
  const pilot = createAutopilot();
  const turns: Turn[] = [];
  while (game.status === 'playing' && game.tick < moves) {
    turns.push(pilot(game, 0));
    advance(game, turns.at(-1));
  }
  return encodeReplay(rules, turns);
}
