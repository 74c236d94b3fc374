import { cellAt, type CellIndex, type Game } from '@snakekit/core/board';
import { around } from './around';
import { clamp, max } from './math';

/** How brightly each cell is lit, from 0 to 1. A cell that is left out is dark. */
export type Light = Map<CellIndex, number>;

export function lightAround(game: Game, radius: number): Light {
  const light: Light = new Map();
  for (const snake of game.snakes) {
    if (!radius || (!snake.lives && game.status === 'playing')) continue;
    around(game, cellAt(snake, 0), radius, (cell, distance) => {
      light.set(cell, max(light.get(cell) ?? 0, clamp((radius + 0.5 - distance) / 1.5)));
    });
  }
  return light;
}
