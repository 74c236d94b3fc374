import { minBy } from 'es-toolkit/array';
import { type CellIndex, type Heading, ITEM } from '../../board';
import { type Mood, PATIENCE, takesRisks } from './mood';
import { horizonOf, type Limits, type Visitor } from './search';
import type { Senses } from './senses';
import { allTargets, bestTargets, gapBetween, isHarmful, nearestTarget, type Target } from './targets';
import type { View } from './view';

/** What a route is for, and what it may do on the way. */
export interface Errand extends Limits {
  readonly targets: readonly Target[];
  /** It may cross harmful things and other items, and enter a target from any side. */
  readonly reckless?: boolean;
  /** Cells that it must keep off. */
  readonly shunned?: readonly CellIndex[];
}

/** A lone snake that is long without food on a big board is stuck behind a wall, and has to look further. */
function horizonFor(view: View, { hunger }: Mood): number {
  const { game } = view;
  const crossings = game.rules.players > 1 ? 0 : Math.floor(hunger / (game.width + game.height));
  return horizonOf(view) * 4 ** Math.max(crossings - 1, 0);
}

/** What to look for, from the best to the last resort. */
export function errandsFor(view: View, mood: Mood): Errand[] {
  const { game } = view;
  const horizon = horizonFor(view, mood);
  const best = bestTargets(game, view.team[0]!);
  const targets = allTargets(game);
  const errands: Errand[] = [{ targets: best, horizon }];
  if (targets.length > best.length) errands.push({ targets, horizon });
  if (game.rules.modes.length) errands.push({ targets, horizon, thorough: true });
  // Something harmful may be all that stands between the snake and its food.
  if (mood.laps > PATIENCE.bold || (game.rules.modes.length && takesRisks(mood)))
    errands.push({ targets, horizon, reckless: true });
  return errands;
}

/**
 * The shortest route to a target that starts with one of `turns`. It goes round any other item, since a meal
 * changes the timing. If all targets lie beyond the horizon, it leads as near to one as can be seen.
 */
export function routeFor(
  { search }: Senses,
  view: View,
  turns: readonly Heading[],
  errand: Errand,
): Heading[] | undefined {
  const { game } = view;
  const { targets, reckless, shunned, horizon = horizonOf(view) } = errand;
  const hasTiles = game.tiles.size > 0;
  const visit: Visitor = (cell, move, opens, heading) => {
    if (opens > move || shunned?.includes(cell)) return 'skip';
    const hasItem = game.grid[cell]! & ITEM;
    if (!hasItem && !(hasTiles && game.tiles.has(cell))) return 'enter';
    const target = targets.find((thing) => thing.cell === cell);
    if (target) return reckless || (target.heading ?? heading) === heading ? 'stop' : 'skip';
    return reckless || !(hasItem || isHarmful(game, cell)) ? 'enter' : 'skip';
  };
  if (search.spread(view, turns, visit, errand)) return search.routeTo(search.reached);

  const goal = search.reached >= horizon && nearestTarget(game, view.heads[0]!, targets);
  if (!goal) return;
  const gapAt = (place: number): number => gapBetween(game, search.cellAt(place, view), goal.cell);
  const nearest = minBy([...Array(search.reached + 1).keys()], gapAt);
  // Up against an obstacle, a walk to the horizon gives a fresh view for the price of one search.
  return search.routeTo(nearest || search.reached);
}
