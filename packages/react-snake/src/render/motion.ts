import type { Thing } from '@snakekit/core';
import { type CellIndex, thingOf } from '@snakekit/core/board';
import type { Posed } from './brush';
import type { Drawing } from './drawing';
import { clamp, sin } from './math';
import type { Seen } from './seen';

/** The number of moves that an item takes to pop in. */
const POP_MOVES = 2;

/** Of the things that have a motion, only so many move, the newest: each makes every frame dearer. */
const MOST_RESTLESS = 5;

/** Adds the cells of the items and tiles that change between this move and the next. */
export function addMovingThings(cells: Set<CellIndex>, seen: Seen): void {
  const { game, items, restlessTiles } = seen;
  const restless: CellIndex[] = [];
  for (const { cell, name, born, slide } of items.values()) {
    if (game.tick - born < POP_MOVES || slide) cells.add(cell);
    if (slide) cells.add(slide.from);
    if (thingOf(game, name)?.motion) restless.push(cell);
  }
  seen.restless = [...restlessTiles, ...restless].slice(-MOST_RESTLESS);
  for (const cell of seen.restless) cells.add(cell);
}

/** An item pops a little past its size, and settles. */
export function popSize({ look, seen, frame }: Drawing, born: number): number {
  const young = look.smooth ? clamp(1 - (seen.game.tick - born + frame.progress) / POP_MOVES) : 0;
  return 1 - 2.7 * young ** 3 + 1.7 * young ** 2;
}

/** The game's time, which stands still in a pause. */
export const secondsIn = ({ seen: { game }, frame }: Drawing): number =>
  game.time + frame.progress / game.speed;

export function withMotion(drawing: Drawing, stamp: Posed, cell: CellIndex, motion: Thing['motion']): Posed {
  if (!motion || !drawing.look.smooth || !drawing.seen.restless.includes(cell)) return stamp;
  return (x, y, angle = 0, scale = 1) => {
    const seconds = secondsIn(drawing);
    if (motion === 'spin') stamp(x, y, angle + 2.5 * seconds, scale);
    else if (motion === 'shake') stamp(x, y, angle + 0.2 * sin(30 * seconds), scale);
    else stamp(x, y, angle, scale * (0.94 + 0.06 * sin(8 * seconds)));
  };
}
