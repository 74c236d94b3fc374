import { lengthOf } from '@snakekit/react-snake/board';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame, type Game } from '@snakekit/react-snake/core';

/** The most time that one frame spends on moves, which leaves the page time to draw and to answer. */
const FRAME_BUDGET_MS = 9;

/** One game of the autopilot, from a single cell to a full board. */
export interface AutopilotGame {
  game: Game;
  /** The move on which the snake reached each length, from 1. */
  meals: number[];
  /** Makes up to this many moves, or as many as fit in a frame. */
  play(moves: number): void;
}

export function createAutopilotGame(side: number): AutopilotGame {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const game = createGame({ width: side, height: side, start: { length: 1 }, seed });
  const autopilot = createAutopilot();
  const meals = [0];
  return {
    game,
    meals,
    play(moves) {
      const deadline = performance.now() + FRAME_BUDGET_MS;
      for (let made = 0; made < moves && game.status === 'playing'; made++) {
        advance(game, autopilot(game, 0));
        if (lengthOf(game.snakes[0]!) > meals.length) meals.push(game.tick);
        if (performance.now() > deadline) return;
      }
    },
  };
}
