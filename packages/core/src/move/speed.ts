import { MAX_SPEED, MIN_SPEED } from '../rules/limits';
import { refuse } from '../rules/error';
import { lengthOf } from '../state/body';
import type { Game } from '../state/state';

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

function speedByRules({ rules: { speed }, snakes }: Game): number {
  if (typeof speed === 'number') return speed;
  let count = 0;
  for (const snake of snakes) count = Math.max(count, speed.by === 'food' ? snake.eaten : lengthOf(snake));
  return clamp(speed.base + speed.add * Math.floor(count / speed.every), speed.min, speed.max);
}

export function speedOf(game: Game): number {
  let speed = speedByRules(game);
  for (const { mode, index } of game.hooks.pace) {
    const paced = mode.pace(game, speed, game.memory[index]);
    if (!(paced > 0)) refuse(`${mode.name}.pace()`, 'a number above 0', paced);
    speed = clamp(paced, MIN_SPEED, MAX_SPEED);
  }
  return speed;
}
