import type { Game } from '@snakekit/core';
import type { Heading, Snake } from '@snakekit/core/board';

/** What there is to draw. It is one live object: read it afresh on each signal. */
export interface Scene {
  game: Game;
  /** A recorded game to draw, translucent, on the same board. */
  ghost: Game | undefined;
  /**
   * How much of the time from the last move to the next has passed, from 0 to 1. A gliding head arrives in
   * its cell at 1, which is the cell that the next key turns it out of. It is 1 whenever no clock runs.
   */
  progress: number;
  /** The heading that the snake will take on its next move. */
  facing(snake: Snake): Heading;
  /** Returns a function that stops the listening. */
  listen(listener: (signal: Signal) => void): () => void;
}

/**
 * - `reset`: `game` is another game, or has jumped.
 * - `move`: `game` made one move; `game.events` say what happened. Several may come within one frame.
 * - `turn`: `facing` changed.
 * - `frame`: `progress` changed. Sent from an animation frame while the clock runs, in smooth motion only.
 * - `cheer`: the game has just ended with a win or a new best score.
 */
export type Signal = 'reset' | 'move' | 'turn' | 'frame' | 'cheer';
