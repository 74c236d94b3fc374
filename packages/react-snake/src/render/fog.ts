import { cellAt, type CellIndex } from '@snakekit/core/board';
import { around } from './around';
import { clamp, hypot, max } from './math';
import type { Stage } from './stage';

/** How brightly each cell is lit, from 0 to 1. A cell that is left out is dark. */
export type Light = Map<CellIndex, number>;

export function lightAround({ game }: Stage, radius: number): Light {
  const light: Light = new Map();
  for (const snake of game.snakes) {
    if (!snake.lives && game.status === 'playing') continue;
    around(game, cellAt(snake, 0), radius, (cell, across, down) => {
      light.set(cell, max(light.get(cell) ?? 0, clamp((radius + 0.5 - hypot(across, down)) / 1.5)));
    });
  }
  return light;
}

/** The cells whose light differs. */
export const changes = (before: Light, now: Light): CellIndex[] =>
  [...before.keys(), ...now.keys()].filter((cell) => before.get(cell) !== now.get(cell));
