import type { Direction } from '@snakekit/react-snake';
import { advance, createGame, type Game } from '@snakekit/react-snake/core';
import type { Choice } from './list';

const TURNS: Record<string, Direction> = { U: 'up', D: 'down', L: 'left', R: 'right' };
/** The first position and the last each stay for this many beats. */
const REST = 3;

const startOf = ({ sample, rules }: Choice): Game => createGame({ ...sample.rules, ...rules });

export function endOf(choice: Choice): Game {
  const game = startOf(choice);
  for (const letter of choice.sample.moves) advance(game, TURNS[letter]);
  return game;
}

export interface Beat {
  game: Game;
  /** The game has just made a move. */
  moved: boolean;
}

/** A mode's sample, played again and again. */
export function* beatsOf(choice: Choice): Generator<Beat, never> {
  for (;;) {
    const game = startOf(choice);
    const rest = Array<Beat>(REST).fill({ game, moved: false });
    yield* rest;
    for (const letter of choice.sample.moves) {
      advance(game, TURNS[letter]);
      yield { game, moved: true };
    }
    yield* rest;
  }
}
