import type { CheckedRules } from '../rules/rules';
import { randomShare, type RandomSource } from '../state/random';
import type { Item } from '../state/state';

/** One of the kinds of food, by weight. */
export function drawKind(
  foods: CheckedRules['foods'],
  chance: RandomSource,
): Pick<Item, 'kind' | 'points' | 'growth'> {
  const kinds = foods.filter(({ weight }) => weight > 0);
  let left = randomShare(chance) * kinds.reduce((sum, { weight }) => sum + weight, 0);
  const drawn = kinds.find(({ weight }) => {
    left -= weight;
    return left < 0;
  });
  // Rounding may leave a trace of the weights over.
  const { name, points, growth } = drawn ?? kinds.at(-1)!;
  return { kind: name, points, growth };
}
