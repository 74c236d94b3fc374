import { advance, type Bot, createGame, type Game, type Mode, type Rules } from '@snakekit/react-snake/core';
import { cpuSeconds } from '../bareMove';

/** A game that runs this long is counted as unfinished. */
const MOST_MOVES = 200_000;

/** Plays on in place, with one bot per seat. */
export function playOn(game: Game, bots: readonly Bot[], moves = MOST_MOVES): Game {
  while (game.status === 'playing' && game.tick < moves) {
    advance(game, bots.length === 1 ? bots[0]!(game, 0) : bots.map((bot, seat) => bot(game, seat)));
  }
  return game;
}

export const play = (rules: Rules, bots: readonly Bot[], moves?: number): Game =>
  playOn(createGame(rules), bots, moves);

export const areCompatible = (mix: readonly Mode[]): boolean =>
  mix.every(({ conflicts = {} }) => mix.every(({ name }) => !(name in conflicts)));

export const seeds = (count: number): number[] => [...Array(count).keys()];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const meanMoves = (games: readonly Game[]): number =>
  sum(games.map((game) => game.tick)) / games.length;

/** Counts are exact, so they keep all their digits. */
export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const wonOf = (games: readonly Game[]): string =>
  `${whole(games.filter((game) => game.status === 'won').length)} of ${whole(games.length)}`;

/** Wraps a bot so that the milliseconds of CPU time of each decision are added to `times`. */
export const timed =
  (bot: Bot, times: number[]): Bot =>
  (game, seat) => {
    const start = cpuSeconds();
    const turn = bot(game, seat);
    times.push((cpuSeconds() - start) * 1000);
    return turn;
  };

export const percentile = (values: readonly number[], share: number): number =>
  Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1]!;
