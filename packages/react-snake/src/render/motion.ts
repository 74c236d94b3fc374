import type { CellIndex } from '@snakekit/core/board';
import type { Drawing } from './drawing';
import { clamp } from './math';
import { restlessCells } from './restless';
import type { Seen } from './seen';

/** The number of moves that an item takes to pop in. */
const POP_MOVES = 2;

/** Adds the cells of the items and tiles that change between this move and the next. */
export function addMovingThings(cells: Set<CellIndex>, seen: Seen): void {
  const { game, items } = seen;
  for (const { cell, born, slide } of items.values()) {
    if (game.tick - born < POP_MOVES || slide) cells.add(cell);
    if (slide) cells.add(slide.from);
  }
  if (game.rules.modes.length) seen.restless = restlessCells(seen);
  for (const cell of seen.restless) cells.add(cell);
}

/** An item pops a little past its size, and settles. */
export function popSize({ look, seen, frame }: Drawing, born: number): number {
  const young = look.smooth ? clamp(1 - (seen.game.tick - born + frame.progress) / POP_MOVES) : 0;
  return 1 - 2.7 * young ** 3 + 1.7 * young ** 2;
}
