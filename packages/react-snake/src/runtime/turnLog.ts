import type { Direction } from '@snakekit/core';

/** The record of a game: for each move, one letter per seat. Replays and saves are made from it. */
export interface TurnLog {
  text: string;
  /** The letters since `text` was last asked for, so that a save joins only those. */
  readonly latest: string[];
}

type Turns = (Direction | undefined)[];

/** The most that a replay holds. A longer game, such as a bot's endless one, is not recorded further. */
export const MAX_LOGGED_MOVES = 1e6;

const STRAIGHT_ON = '.';

function directionOfLetter(letter: string | undefined): Direction | undefined {
  if (letter === STRAIGHT_ON) return undefined;
  if (letter === 'u') return 'up';
  if (letter === 'd') return 'down';
  return letter === 'l' ? 'left' : 'right';
}

export function logTurns({ latest }: TurnLog, turns: Turns): void {
  for (const turn of turns) latest.push(turn ? turn[0]! : STRAIGHT_ON);
}

export const lettersOf = (log: TurnLog): string => (log.text += log.latest.splice(0).join(''));

/** Fills `turns`, which has one place per seat, with those of a move. */
export function readTurns(letters: string, move: number, turns: Turns): Turns {
  for (let seat = 0; seat < turns.length; seat++) {
    turns[seat] = directionOfLetter(letters[move * turns.length + seat]);
  }
  return turns;
}
