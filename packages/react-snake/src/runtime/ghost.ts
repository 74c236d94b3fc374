import type { Game, Rules } from '@snakekit/core';

/** A recorded game to race against. Make one with `createGhost`. */
export interface Ghost {
  /** Identifies the ghost: another text means another game. */
  readonly replay: string;
  /**
   * Gives a promise while the modes that the replay names are still being fetched. It never rejects. Until it
   * settles, a race has the replay's board and none of its modes' rules.
   */
  loading?(): Promise<void> | undefined;
  /** Begins a race. Throws a `SnakeError` if the replay cannot be read. */
  start(): Race;
}

export interface Race {
  /** The rules of the recorded game, seed included. The player gets the same. */
  readonly rules: Rules;
  readonly turnBased: boolean;
  /** Plays the recorded game on to this many seconds of game time, and returns it. Time only goes forward. */
  follow(time: number): Game;
  /** The score and the game time at the end of the recorded game, unless they take too long to work out. */
  ending(): { score: number; seconds: number } | undefined;
}
