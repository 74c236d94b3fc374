import { levels } from '@snakekit/react-snake/levels';
import { type Rows, rowsOf } from '../model/level/rows';

export const OPEN_FIELD = rowsOf({
  width: 18,
  height: 16,
  start: { head: { x: 4, y: 8 }, direction: 'right', coiled: true },
  foodAt: [{ x: 13, y: 8 }],
});

/** What a new level can start from. */
export const TEMPLATES = {
  open: OPEN_FIELD,
  ...Object.fromEntries(Object.entries(levels).map(([name, level]) => [name, rowsOf(level)])),
} as Record<'open' | keyof typeof levels, Rows>;
