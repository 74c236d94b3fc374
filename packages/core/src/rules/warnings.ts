import { indexOf, PORTAL, SEALED, WALL } from '../state/grid';
import type { Game } from '../state/state';
import { SnakeError } from './error';

type Warning = SnakeError | false;

function warning(code: string, field: string, text: string, values: SnakeError['values'] = {}): SnakeError {
  return new SnakeError(`${field} ${text}`, { code, field, values });
}

function ofSpeed({ rules: { speed } }: Game): Warning[] {
  // By length, `base` is the speed of a snake of no length, which may well lie outside the bounds.
  if (typeof speed === 'number' || speed.by === 'length') return [];
  const { base, min, max } = speed;
  const instead = `base, ${base}, so the game starts at that speed instead`;
  return [
    min > base && warning('speed-min-above-base', 'rules.speed.min', `is above ${instead}`, { base, min }),
    max < base && warning('speed-max-below-base', 'rules.speed.max', `is below ${instead}`, { base, max }),
  ];
}

function ofFood(game: Game): Warning[] {
  const { foodAt, foodCount, restock, modes } = game.rules;
  const index = foodAt.findIndex((food) => game.grid[indexOf(game, food)]! & (WALL | PORTAL | SEALED));
  const { x, y } = foodAt[index] ?? { x: 0, y: 0 };
  const offFloor = 'is on a wall, a portal or floor that no snake can reach, so that food comes elsewhere';
  return [
    index >= 0 && warning('food-off-floor', `rules.foodAt[${index}]`, offFloor, { x, y }),
    !restock &&
      ![1, foodAt.length].includes(foodCount) &&
      warning('food-count-unused', 'rules.foodCount', 'does nothing while restock is false'),
    !restock &&
      !foodAt.length &&
      !modes.length &&
      warning('no-food', 'rules.restock', 'is false and foodAt is empty, so no food ever comes'),
  ];
}

function ofScore({ rules: { winScore = 0, restock, foods, modes }, items }: Game): Warning[] {
  if (modes.length) return [];
  let most = items.reduce((sum, { points }) => sum + points, 0);
  if (restock && (!foods.length || foods.some(({ points }) => points))) most = Infinity;
  const text = `is more than the ${most} points that the food is worth`;
  return [winScore > most && warning('score-out-of-reach', 'rules.winScore', text, { most })];
}

/**
 * What is allowed in the rules of a new game, but probably a mistake: for an editor to show. None is thrown,
 * as programs and stored replays have such rules. The codes are `speed-min-above-base`, `speed-max-below-
 * base`, `food-off-floor`, `food-count-unused`, `no-food` and `score-out-of-reach`.
 */
export function warningsOf(game: Game): SnakeError[] {
  return [...ofSpeed(game), ...ofFood(game), ...ofScore(game)].filter((found) => found !== false);
}
