import { type Heading, ITEM } from '../../board';
import type { Game } from '../../index';
import { escapeAfter, LIKELY } from './escape';
import type { Senses } from './senses';
import { clearTurns, type View } from './view';

/** The board only empties and the snake keeps its length, so there is no crowded end to plan for. */
export const isPasture = ({ rules: { restock, foods } }: Game): boolean =>
  !restock && foods.length > 0 && foods.every(({ growth }) => !growth);

/** The route to the nearest food, if that leaves a way out. It costs no more with many foods than with few. */
export function graze(senses: Senses, view: View): Heading[] | undefined {
  const { search } = senses;
  const { grid } = view.game;
  const isFound = search.spread(view, clearTurns(view), (cell, move, opens) => {
    if (opens > move) return 'skip';
    return grid[cell]! & ITEM ? 'stop' : 'enter';
  });
  if (!isFound) return;
  const route = search.routeTo(search.reached);
  return escapeAfter(senses, view, route).safety >= LIKELY ? route : undefined;
}
