import type { Game, Rules } from '@snakekit/core';

/** A recorded game to race against. Make one with `createGhost`. */
export interface Ghost {
  /** Identifies the ghost: another text means another game. */
  readonly replay: string;
  /** Begins a race. Throws a `SnakeError` if the replay cannot be read. */
  start(): Race;
}

export interface Race {
  /** The rules of the recorded game, seed included. The player gets the same. */
  readonly rules: Rules;
  /** Plays the recorded game on to this many seconds of game time, and returns it. Time only goes forward. */
  follow(time: number): Game;
  /** The score at the end of the recorded game, unless that takes too long to work out. */
  finalScore(): number | undefined;
}
