import { lengthOf } from '../../board';
import { advance, type Bot, createGame, type Game, type Rules } from '../../index';

/** Plays on in place, with one bot per seat, until the game ends or has run for `moves` moves. */
export function playOn(game: Game, bots: Bot | Bot[], moves = 200_000): Game {
  const seats = [bots].flat();
  while (game.status === 'playing' && game.tick < moves) {
    advance(
      game,
      seats.map((bot, seat) => bot(game, seat)),
    );
  }
  return game;
}

export const play = (rules: Rules, bots: Bot | Bot[], moves?: number): Game =>
  playOn(createGame(rules), bots, moves);

/** The share of the board that the snakes cover, or covered when they crashed. */
export const fillOf = (game: Game): number =>
  game.snakes.reduce((sum, snake) => sum + lengthOf(snake), 0) / game.room;

export const seeds = (count: number): number[] => [...Array(count).keys()];
