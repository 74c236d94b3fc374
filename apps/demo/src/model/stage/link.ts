import type { Goal } from '@snakekit/react-snake/campaign';
import { SnakeError } from '@snakekit/react-snake/core';
import { MAX_NAME_LENGTH } from '../level/level';
import { packLevel, unpackLevel } from '../level/pack';
import { rulesOfModes } from '../modes/list';
import type { Params } from '../route';
import { readSetup, unknownName } from '../setup';
import type { Design } from './design';
import { amountIn, amountsOf, GOALS, isGoal, MAX_AMOUNT } from './terms';

/** Its type, then its amounts: `score-10-45`. */
const packGoal = (goal: Goal): string =>
  [goal.type, ...amountsOf(goal.type).map((name) => amountIn(goal, name))].join('-');

function unpackGoal(packed: string): Goal {
  const [type = '', ...amounts] = packed.split('-');
  if (!Object.hasOwn(GOALS, type)) unknownName('goal', Object.keys(GOALS), type);
  const names = amountsOf(type as Goal['type']);
  const goal = { type, ...Object.fromEntries(names.map((name, index) => [name, Number(amounts[index])])) };
  if (amounts.length === names.length && isGoal(goal)) return goal;
  throw new SnakeError(`The goal ${type} needs ${names.join(' and ')}, from 1 to ${MAX_AMOUNT}.`, {
    field: 'goal',
  });
}

/** The name comes first, as punctuation at the end of a link is dropped. */
export const writeDesign = ({ name, board, modes, speed, goal }: Design): Params => ({
  ...(name && { name }),
  ...(goal && { goal: packGoal(goal) }),
  ...(modes?.length && { modes: modes.join() }),
  ...(speed && speed !== 'auto' && { speed }),
  level: packLevel(board),
});

/** Throws on anything that this release does not know. */
export function readDesign(params: Params): Design {
  const { modes, speed } = readSetup({ modes: params.modes ?? '', speed: params.speed ?? 'auto' });
  rulesOfModes(modes);
  return {
    name: (params.name ?? '').slice(0, MAX_NAME_LENGTH).trim(),
    board: unpackLevel(params.level ?? ''),
    ...(modes.length && { modes }),
    ...(speed !== 'auto' && { speed }),
    ...(params.goal !== undefined && { goal: unpackGoal(params.goal) }),
  };
}
