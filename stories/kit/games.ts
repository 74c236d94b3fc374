import type { Rules } from '@snakekit/react-snake';

/** With no steering, the snake eats three foods and hits the edge. */
export const SHORT_GAME: Rules = {
  seed: 7,
  speed: 12,
  start: { head: { x: 7, y: 8 } },
  foodAt: [10, 12, 14].map((x) => ({ x, y: 8 })).concat({ x: 4, y: 4 }),
};
