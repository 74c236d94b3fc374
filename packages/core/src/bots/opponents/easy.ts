import { minBy } from 'es-toolkit/array';
import { type Heading, neighbor, opposite } from '../../board';
import type { Mood } from '../general/mood';
import type { Senses } from '../general/senses';
import { bestTargets, gapBetween, nearestTarget } from '../general/targets';
import { clearTurns, harms, headsAfter, type View } from '../general/view';

const DAWDLES_ONE_IN = 4;

/** Sees one move ahead. It follows food into any dead end, and never minds where another head is going. */
export function easy(_senses: Senses, view: View, mood: Mood): Heading | undefined {
  const { game, heads } = view;
  const clear = clearTurns(view);
  const harmless = clear.filter((turn) => !harms(view, turn));
  const turns = harmless.length ? harmless : clear;
  const food = nearestTarget(game, heads[0]!, bestTargets(game, view.team[0]!));
  if (!food || !mood.roll(DAWDLES_ONE_IN)) return minBy(turns, () => mood.roll(turns.length));
  // It gets behind a thing that is best entered on one heading.
  const behind = food.heading === undefined ? heads[0]! : neighbor(game, food.cell, opposite(food.heading));
  const goal = behind === heads[0] || behind < 0 ? food.cell : behind;
  return minBy(turns, (turn) => gapBetween(game, headsAfter(view, turn)[0]!, goal));
}
