// Under most rules the limit on moves keeps a verification short. With hundreds of foods, a huge board or long
// chains of portals, one move costs thousands of plain ones, so the work is counted too. It is counted, not
// timed, so that a replay gets the same verdict on any machine.
import type { Game } from '../state';

/** A unit is about one look at an item or a cell. */
export const MAX_EFFORT = 1e8;

/** The engine scans the grid several times faster than it looks at items. */
const CELLS_PER_UNIT = 8;

function effortOfEvents({ events, items, grid, free, snakes, rules }: Game): number {
  const scan = grid.length / CELLS_PER_UNIT;
  const crowded = free < grid.length / 4;
  let effort = rules.modes.length * items.length;
  for (const event of events) {
    // A new life may have to search the board for a start, and new food a crowded one for a cell.
    if (event.type === 'crash' || (event.type === 'item' && crowded)) effort += scan;
    if (event.type === 'eat') effort += items.length;
    // A mode may turn round or copy a whole body.
    if (rules.modes.length && 'snake' in event) effort += snakes[event.snake]!.size / 2;
  }
  return effort;
}

/** An estimate of the work, beyond a plain move, that the last move may have taken. */
export function effortOfMove(game: Game): number {
  const { modes, portals } = game.rules;
  const steady = (modes.length && game.items.length) + portals.length * game.snakes.length;
  return game.events.length ? steady + effortOfEvents(game) : steady;
}
