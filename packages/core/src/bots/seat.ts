import { directionOf, type Heading } from '../board';
import { type Bot, type Game, SnakeError } from '../index';

/** Makes a bot of a strategy, which is asked only about a seat that is still playing. */
export function botOf(strategy: (game: Game, seat: number) => Heading | undefined): Bot {
  return (game, index = 0) => {
    const snake = game.snakes[index];
    if (!snake) {
      throw new SnakeError(`snake must be a whole number from 0 to ${game.snakes.length - 1}, got ${index}`);
    }
    const turn = game.status === 'playing' && snake.lives ? strategy(game, snake.seat) : undefined;
    return turn === undefined ? undefined : directionOf(turn);
  };
}
