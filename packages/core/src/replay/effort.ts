// Under most rules the limit on moves keeps a verification short. With hundreds of foods, a huge board or long
// chains of portals, one move costs thousands of plain ones, so the work is counted too. It is counted, not
// timed, so that a replay gets the same verdict on any machine.
import type { Game } from '../state/state';

/** A unit is about the work of a mode that moves one item. */
export const MAX_EFFORT = 1e7;

// How much of each other kind of work takes as long.
const CELLS_SCANNED = 50;
const ITEMS_SEARCHED = 32;
const SEGMENTS_COPIED = 16;
const PORTALS_CROSSED = 4;
const CELLS_SEARCHED = 6;

/** Each move gets this much for nothing, so that ordinary rules meet only the limit on moves. */
const ALLOWANCE = 16;

function effortOfEvents({ events, items, grid, free, snakes, tiles, rules: { modes } }: Game): number {
  const crowded = free < grid.length / 4;
  let effort = ((modes.length + 1) * items.length) / ITEMS_SEARCHED;
  // A mode may go over all its tiles when one changes.
  if (events.some(({ type }) => type === 'tile')) effort += tiles.size / ITEMS_SEARCHED;
  for (const event of events) {
    if (event.type === 'tile') effort++;
    // A new life may have to search the board for a start, and new food a crowded one for a cell.
    if (event.type === 'crash' || (event.type === 'item' && crowded)) effort += grid.length / CELLS_SCANNED;
    // A mode may turn round or copy a whole body.
    if (modes.length && 'snake' in event && event.snake !== undefined)
      effort += snakes[event.snake]!.size / SEGMENTS_COPIED;
  }
  return effort;
}

/**
 * An estimate of the most work, beyond that of an ordinary move, that the last move may have taken.
 * `searchedBefore` is what `game.searched` was before it.
 */
export function effortOfMove(game: Game, searchedBefore: number): number {
  const { modes, portals } = game.rules;
  let effort = (portals.length * game.snakes.length) / PORTALS_CROSSED;
  effort += (game.searched - searchedBefore) / CELLS_SEARCHED;
  if (modes.length) effort += game.items.length;
  if (game.events.length) effort += effortOfEvents(game);
  return Math.max(0, effort - ALLOWANCE);
}
