import type { CheckedRules, Rules } from '../rules/rules';
import { hashText } from '../state/random';
import { optionsOf } from './fields';

/**
 * Names a game's rules among best scores. `rules` is `game.rules`, and `seed` the one that the host gave: a fresh
 * seed is no part of the name. Stored scores are found by it, so a field that is not in use leaves no trace.
 */
export function rulesIdOf(rules: CheckedRules, seed: Rules['seed']): string {
  const { modes, foods } = rules;
  const text = JSON.stringify({
    ...rules,
    seed,
    modes: modes.map(({ name }) => name),
    foods: foods.length ? foods : undefined,
    restock: rules.restock ? undefined : false,
    version: undefined,
    options: optionsOf(modes),
  });
  return (hashText(text) >>> 0).toString(36);
}
