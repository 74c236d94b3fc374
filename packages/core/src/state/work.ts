// What other work counts as in `game.searched`, whose unit is one look at a cell.
import type { Game } from './state';

/** This many cells of a bare scan count as one. */
export const SKIMMED = 4;
/** A cell that is judged by what lies round it counts as this many. */
export const SURVEYED = 16;

/** What `cellsNearHeads` counts as. A mode that routes heads is asked for each cell, and may go over the items. */
export const workNearHeads = ({ snakes, hooks, items }: Game): number =>
  snakes.length * (hooks.route.length ? 4 * SURVEYED + items.length : SURVEYED);
