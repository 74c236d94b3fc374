import { lengthOf } from '../state/body';
import type { Game } from '../state/state';

export function speedOf({ rules: { speed }, snakes }: Game): number {
  if (typeof speed === 'number') return speed;
  let count = 0;
  for (const snake of snakes) count = Math.max(count, speed.by === 'food' ? snake.eaten : lengthOf(snake));
  return Math.min(speed.max, Math.max(speed.min, speed.base + speed.add * Math.floor(count / speed.every)));
}
