// A level has lists of cells, and so do some controls. `keepLevel` says whether a game gets both.
import type { Rules } from '@snakekit/react-snake';
import { levels } from '@snakekit/react-snake/levels';
import { type Expression, type Fields, Items, Named } from '../code/expression';
import type { Params } from '../model/route';
import { Problem, type Problems } from './problem';

const LISTS = ['walls', 'portals', 'foodAt'] as const;

/** The lists that are typed, and that the chosen level has too. */
export function overlapsWithLevel(values: Params): (typeof LISTS)[number][] {
  const level = (levels as Record<string, Rules>)[values['rules.level']!];
  return LISTS.filter((list) => values[`rules.${list}`] && level?.[list]?.length);
}

/** Whoever comes to have both a level and cells of their own gets both, until they say otherwise. */
export const keepingLevel = (before: Params, after: Params): Params =>
  overlapsWithLevel(after).length && !overlapsWithLevel(before).length
    ? { ...after, 'rules.keepLevel': 'on' }
    : after;

/** Joins the lists in `rules`, or else reports each that hides the level's. */
export function addToLevel(rules: Fields, values: Params, keepLevel: boolean): Problems {
  const lists = overlapsWithLevel(values).filter((list) => rules[list]);
  if (!keepLevel) {
    // With the switch turned off by hand, that is what was asked for.
    const unasked = values['rules.keepLevel'] ? [] : lists;
    return Object.fromEntries(
      unasked.map((list) => [`rules.${list}`, new Problem((say) => say.replacesLevel)]),
    );
  }
  const { code, value, origin } = rules.level as Named;
  for (const list of lists) {
    const levelsOwn = new Named(`(${code}.${list} ?? [])`, (value as Rules)[list], origin);
    rules[list] = [...(rules[list] as Expression[]), new Items(levelsOwn)];
  }
  return {};
}
