import { lengthOf } from '@snakekit/react-snake/board';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame, type Game } from '@snakekit/react-snake/core';

/** The most time that one frame spends on moves, which leaves the page time to draw and to answer. */
const FRAME_BUDGET_MS = 9;

export interface Flight {
  game: Game;
  /** The move on which the snake reached each length, from 1. */
  meals: number[];
  /** Makes up to this many moves, or as many as fit in a frame. */
  fly(moves: number): void;
}

/** One game of the autopilot, from a single cell to a full board. */
export function createFlight(side: number, seed: number): Flight {
  const game = createGame({ width: side, height: side, start: { length: 1 }, seed });
  const pilot = createAutopilot();
  const meals = [0];
  return {
    game,
    meals,
    fly(moves) {
      const deadline = performance.now() + FRAME_BUDGET_MS;
      for (let made = 0; made < moves && game.status === 'playing'; made++) {
        advance(game, pilot(game, 0));
        if (lengthOf(game.snakes[0]!) > meals.length) meals.push(game.tick);
        if (performance.now() > deadline) return;
      }
    },
  };
}
