import { cellAt, lift } from '../state/body';
import { emit } from '../state/events';
import { cellOf } from '../state/grid';
import type { GameState, Snake } from '../state/state';

/** Asks the modes whether a blocked snake may wait. Where nothing kills, no mode spends its mercy. */
export function isSpared(game: GameState, snake: Snake): boolean {
  return (
    game.rules.modes.some((mode) => mode.harmless) ||
    game.hooks.spares.some(({ mode, index }) => mode.spares(game, snake, game.memory[index]))
  );
}

/** A crash costs the player one life, and takes all of that player's snakes off the board. It gives those. */
export function crash(game: GameState, crashing: readonly Snake[]): Snake[] {
  const fallen = game.snakes.filter(({ seat }) => crashing.some((snake) => snake.seat === seat));
  for (const snake of fallen) {
    if (crashing.includes(snake)) {
      emit(game, {
        type: 'crash',
        snake: snake.index,
        cell: cellOf(game, cellAt(snake, 0)),
        cause: snake.blocked!,
        ...(snake.blockedBy && { thing: snake.blockedBy }),
      });
    }
    snake.lives--;
    lift(game, snake);
  }
  return fallen;
}
