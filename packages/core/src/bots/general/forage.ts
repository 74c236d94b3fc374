import { minBy } from 'es-toolkit/array';
import { type Heading, itemAt, neighborsOf } from '../../board';
import { escapeAfter, LIKELY, TIGHT, TRAPPED } from './escape';
import { givesUp, type Mood, PATIENCE } from './mood';
import { errandsFor, routeFor } from './route';
import { HORIZON } from './search';
import type { Senses } from './senses';
import { headsAfter, opening, type View } from './view';

/** A hungry snake takes risks: to circle for ever is no better than to lose. */
function isSafeMeal(senses: Senses, view: View, route: readonly Heading[], mood: Mood): boolean {
  if (mood.laps > PATIENCE.desperate) return true;
  return escapeAfter(senses, view, route).safety >= (mood.laps > PATIENCE.bold ? TIGHT : LIKELY);
}

/** The shortest route to food that leaves a way out. */
export function safeMeal(
  senses: Senses,
  view: View,
  turns: readonly Heading[],
  mood: Mood,
): Heading[] | undefined {
  for (const errand of errandsFor(view, mood)) {
    let untried = turns;
    while (untried.length) {
      const route = routeFor(senses, view, untried, errand);
      if (route && isSafeMeal(senses, view, route, mood)) return route;
      if (senses.budget.isSpent) return;
      if (!route) break;
      untried = untried.filter((turn) => turn !== route[0]);
    }
  }
}

/** Where nothing kills, a team with no good turn tries any: one of its snakes may get free. */
export const wriggle = ({ team }: View, mood: Mood): Heading | undefined =>
  team.some((snake) => snake.waiting) ? mood.roll(4) : undefined;

/** Plays for time. The long way round to the tail packs the body tightly; chance breaks a circle. */
export function makeRoom(
  senses: Senses,
  view: View,
  turns: readonly Heading[],
  mood: Mood,
): Heading | undefined {
  const { game } = view;
  const restless = mood.laps > PATIENCE.restless && !mood.roll(4);
  return minBy(turns, (turn) => {
    const { safety, distance, room } = escapeAfter(senses, view, [turn]);
    const heads = headsAfter(view, turn);
    // No safe meal was found, so whatever this turn eats is a last resort.
    const eats = heads.some((head) => itemAt(game, head));
    const rank = -Math.min(safety, eats ? TIGHT / 2 : LIKELY) * 8 * HORIZON;
    if (safety > TRAPPED && distance) return rank - (restless ? mood.roll(HORIZON) : distance + 2 * HORIZON);

    const openSides = neighborsOf(game, heads[0]!).filter((cell) => !opening(view, cell)).length;
    return rank - room + openSides / 4;
  });
}

/**
 * Goes for the food when there is a way out afterwards, and otherwise makes room. If no food can be had at
 * all, it gives up in the end.
 */
export function forage(senses: Senses, view: View, turns: readonly Heading[], mood: Mood): Heading[] {
  if (givesUp(mood)) return [];
  const route = safeMeal(senses, view, turns, mood);
  if (route) return route;
  const turn = makeRoom(senses, view, turns, mood) ?? wriggle(view, mood);
  return turn === undefined ? [] : [turn];
}
