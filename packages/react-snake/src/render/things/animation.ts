// How items and tiles move between one move and the next.
import { type CellIndex, thingOf, tilesAt } from '@snakekit/core/board';
import type { Posed } from '../canvas/brush';
import { type Drawing, secondsIn } from '../drawing';
import { clamp, sin } from '../math';
import type { Tracker } from '../tracker';

/** The number of moves that an item takes to pop in. */
export const POP_MOVES = 2;

/** Of the things that have a motion, only so many move, the newest: each makes every frame dearer. */
const MOST_ANIMATED = 5;

/** Notes whether a tile on the cell has a motion. */
export function trackTiles({ game, animatedTiles }: Tracker, cell: CellIndex): void {
  if (tilesAt(game, cell).some(({ name }) => thingOf(game, name)?.motion)) animatedTiles.add(cell);
  else animatedTiles.delete(cell);
}

/** Adds the cells of the items and tiles that change between this move and the next. */
export function addMovingThings(cells: Set<CellIndex>, tracker: Tracker): void {
  const { game, moving, animatedTiles } = tracker;
  const withMotions = [...animatedTiles];
  for (const { cell, name, born, slide } of moving) {
    if (game.tick - born < POP_MOVES || slide) cells.add(cell);
    if (slide) cells.add(slide.from);
    if (thingOf(game, name)?.motion) withMotions.push(cell);
  }
  tracker.animated = withMotions.slice(-MOST_ANIMATED);
  for (const cell of tracker.animated) cells.add(cell);
}

/** An item pops a little past its size, and settles. */
export function popSize({ look, tracker, frame }: Drawing, born: number): number {
  const young = look.smooth ? clamp(1 - (tracker.game.tick - born + frame.progress) / POP_MOVES) : 0;
  return 1 - 2.7 * young ** 3 + 1.7 * young ** 2;
}

export function withMotion(drawing: Drawing, stamp: Posed, name: string): Posed {
  const motion = thingOf(drawing.tracker.game, name)?.motion;
  if (!motion || !drawing.look.smooth) return stamp;
  return (x, y, angle = 0, scale = 1) => {
    const seconds = secondsIn(drawing);
    if (motion === 'spin') stamp(x, y, angle + 2.5 * seconds, scale);
    else if (motion === 'shake') stamp(x, y, angle + 0.2 * sin(30 * seconds), scale);
    else stamp(x, y, angle, scale * (0.94 + 0.06 * sin(8 * seconds)));
  };
}
