import type { Heading } from '../../board';
import { gapBetween, nearestItem, wantedItems } from '../general/food';
import type { Mood } from '../general/mood';
import type { Senses } from '../general/senses';
import { clearTurns, harms, headsAfter, type View } from '../general/view';
import { leastBy } from '../leastBy';

const DAWDLES_ONE_IN = 4;

/** Sees one move ahead. It follows food into any dead end, and never minds where another head is going. */
export function easy(_senses: Senses, view: View, mood: Mood): Heading | undefined {
  const { game, heads } = view;
  const clear = clearTurns(view);
  const turns = clear.filter((turn) => clear.length === 1 || !harms(view, turn));
  const food = nearestItem(game, heads[0]!, wantedItems(game));
  if (!food || !mood.roll(DAWDLES_ONE_IN)) return leastBy(turns, () => mood.roll(turns.length));
  return leastBy(turns, (turn) => gapBetween(game, headsAfter(view, heads, turn)[0]!, food.cell));
}
