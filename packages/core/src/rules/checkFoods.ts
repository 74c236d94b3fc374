import { type Check, list, number, object, whole } from './check';
import { refuse } from './error';
import { MAX_COUNT, MAX_FOOD_KINDS, MAX_LISTED } from './limits';
import type { CheckedRules, FoodKind } from './rules';

export const checkShortText: Check<string> = (value, field) =>
  typeof value === 'string' && value.trim() && value.length <= MAX_COUNT
    ? value
    : refuse(field, `a text of 1 to ${MAX_COUNT} characters`, value);

const checkFood: Check<Required<FoodKind>> = (value, name) =>
  object((field, food) => ({
    name: checkShortText(food.name, `${name}.name`),
    points: field('points', whole(0, MAX_LISTED), 1),
    growth: field('growth', whole(0, MAX_COUNT), 1),
    weight: field('weight', number(0, MAX_LISTED), 1),
  }))(value, name);

export const checkFoods: Check<CheckedRules['foods']> = (value, field) => {
  const foods = list(checkFood, 0, MAX_FOOD_KINDS)(value, field);
  const names = foods.map(({ name }) => name);
  if (new Set(names).size < names.length) refuse(field, 'free of repeated names', names);
  if (foods.length && !foods.some(({ weight }) => weight)) refuse(field, 'given some weight above 0', value);
  return foods;
};
