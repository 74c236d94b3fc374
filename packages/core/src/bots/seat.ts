import { directionOf, type Heading } from '../board';
import type { Bot, Game } from '../index';
import { refuse } from '../rules/error';

/** Makes a bot of a strategy, which is asked only about a seat that is still playing. */
export function botOf(strategy: (game: Game, seat: number) => Heading | undefined): Bot {
  return (game, index = 0) => {
    if (!game?.grid) refuse('game', 'a game from createGame or step', game);
    const snake = game.snakes[index];
    if (!snake) refuse('snake', `a whole number from 0 to ${game.snakes.length - 1}`, index);
    const turn = game.status === 'playing' && snake.lives ? strategy(game, snake.seat) : undefined;
    return turn === undefined ? undefined : directionOf(turn);
  };
}
