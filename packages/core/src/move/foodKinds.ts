import type { CheckedRules, FoodKind } from '../rules/rules';
import { randomShare, type RandomSource } from '../state/random';

/** One of the kinds of food, by weight. */
export function drawKind(foods: CheckedRules['foods'], chance: RandomSource): Required<FoodKind> {
  const kinds = foods.filter(({ weight }) => weight > 0);
  let left = randomShare(chance) * kinds.reduce((sum, { weight }) => sum + weight, 0);
  const drawn = kinds.find(({ weight }) => {
    left -= weight;
    return left < 0;
  });
  // Rounding may leave a trace of the weights over.
  return drawn ?? kinds.at(-1)!;
}
