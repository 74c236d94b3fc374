// The items and tiles to which a mode gives a motion.
import { type CellIndex, thingOf, tilesAt } from '@snakekit/core/board';
import type { Posed } from './brush';
import { type Drawing, secondsIn } from './drawing';
import { sin } from './math';
import type { Seen } from './seen';

/** Of the things that have a motion, only so many move, the newest: each makes every frame dearer. */
const MOST_RESTLESS = 5;

/** Notes whether a tile on the cell has a motion. */
export function seeTiles({ game, restlessTiles }: Seen, cell: CellIndex): void {
  if (tilesAt(game, cell).some(({ name }) => thingOf(game, name)?.motion)) restlessTiles.add(cell);
  else restlessTiles.delete(cell);
}

export function restlessCells({ game, items, restlessTiles }: Seen): CellIndex[] {
  const cells = [...restlessTiles];
  for (const { cell, name } of items.values()) if (thingOf(game, name)?.motion) cells.push(cell);
  return cells.slice(-MOST_RESTLESS);
}

export function withMotion(drawing: Drawing, stamp: Posed, name: string): Posed {
  const motion = thingOf(drawing.seen.game, name)?.motion;
  if (!motion || !drawing.look.smooth) return stamp;
  return (x, y, angle = 0, scale = 1) => {
    const seconds = secondsIn(drawing);
    if (motion === 'spin') stamp(x, y, angle + 2.5 * seconds, scale);
    else if (motion === 'shake') stamp(x, y, angle + 0.2 * sin(30 * seconds), scale);
    else stamp(x, y, angle, scale * (0.94 + 0.06 * sin(8 * seconds)));
  };
}
