import { type CellIndex, type Heading, type Item, itemAt } from '../../board';
import type { Game } from '../../index';
import { leastBy } from '../leastBy';
import { HORIZON } from './search';
import type { Senses } from './senses';
import type { View } from './view';

/**
 * The items worth going for: a prize while there is one, as it will not wait, and otherwise any that is
 * not harmful.
 */
export function wantedItems({ items }: Game): Item[] {
  const prizes = items.filter((item) => item.tone === 'prize');
  return prizes.length ? prizes : items.filter((item) => item.tone !== 'danger');
}

/** The moves between two cells if nothing were in the way. */
export function gapBetween({ width, height, wraps }: Game, a: CellIndex, b: CellIndex): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return wraps ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
}

/** The item that is nearest to a cell if nothing were in the way. */
export const nearestItem = (game: Game, cell: CellIndex, items: readonly Item[]): Item | undefined =>
  leastBy(items, (item) => gapBetween(game, cell, item.cell));

/**
 * The shortest route to one of `items` that starts with one of `turns`. It goes round any other item,
 * since a meal changes the timing. If they all lie beyond the horizon, it leads as near to one as can be seen.
 */
export function routeToItem(
  { search }: Senses,
  view: View,
  turns: readonly Heading[],
  items: readonly Item[],
  horizon = HORIZON,
): Heading[] | undefined {
  const { game } = view;
  const found = search.spread(
    view,
    turns,
    (cell, move, opens) => {
      const item = itemAt(game, cell);
      if (item) return items.includes(item) ? 'stop' : 'skip';
      return opens > move ? 'skip' : 'enter';
    },
    horizon,
  );
  if (found) return search.routeTo(search.reached);

  const goal = search.reached >= horizon && nearestItem(game, view.heads[0]!, items);
  if (!goal) return;
  const gapAt = (place: number): number => gapBetween(game, search.cellAt(place, view), goal.cell);
  const nearest = leastBy([...Array(search.reached + 1).keys()], gapAt);
  // Up against an obstacle, a walk to the horizon gives a fresh view for the price of one search.
  return search.routeTo(nearest || search.reached);
}
