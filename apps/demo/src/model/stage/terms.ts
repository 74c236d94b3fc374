import type { Goal } from '@snakekit/react-snake/campaign';
import { optionsOf, type Setup, unknownName } from '../setup';
import { SnakeError } from '@snakekit/react-snake/core';
import { isRecord } from '../salvage';

/** What a level is played under. With a goal, it is a stage. */
export interface Terms {
  /** Names from the picker of modes. */
  modes?: string[] | undefined;
  speed?: Setup['speed'] | undefined;
  goal?: Goal | undefined;
}

export const MAX_AMOUNT = 999;

export type Amount = 'count' | 'points' | 'seconds' | 'moves';

/** Each goal as the editor first offers it. A link holds its amounts in this order. */
export const GOALS = {
  eat: { type: 'eat', count: 10 },
  score: { type: 'score', points: 10, seconds: 45 },
  survive: { type: 'survive', seconds: 30 },
  duel: { type: 'duel', points: 8 },
  solve: { type: 'solve', count: 3, moves: 40 },
} satisfies Record<Goal['type'], Goal>;

export const amountsOf = (type: Goal['type']): Amount[] => Object.keys(GOALS[type]).slice(1) as Amount[];

export const amountIn = (goal: Goal, name: Amount): number =>
  (goal as Record<string, unknown>)[name] as number;

function isGoal(goal: unknown): goal is Goal {
  if (!isRecord(goal) || !Object.hasOwn(GOALS, `${goal.type}`)) return false;
  return amountsOf(goal.type as Goal['type'])
    .map((name) => goal[name] as number)
    .every((amount) => Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT);
}

/** Its type, then its amounts, as a link and a file hold them. */
export const partsOf = (goal: Goal): (string | number)[] => [
  goal.type,
  ...amountsOf(goal.type).map((name) => amountIn(goal, name)),
];

/** Throws if the parts make no goal. */
export function goalOf(type: string, amounts: readonly string[]): Goal {
  if (!Object.hasOwn(GOALS, type)) unknownName('goal', Object.keys(GOALS), type);
  const names = amountsOf(type as Goal['type']);
  const goal = { type, ...Object.fromEntries(names.map((name, index) => [name, Number(amounts[index])])) };
  if (amounts.length === names.length && isGoal(goal)) return goal;
  const example = partsOf(GOALS[type as Goal['type']]).join(' ');
  throw new SnakeError(
    `The goal ${type} needs ${names.join(' and ')}, from 1 to ${MAX_AMOUNT}, like "${example}".`,
    {
      code: 'goal-amounts',
      values: { example, max: MAX_AMOUNT },
    },
  );
}

export function isTerms({ modes = [], speed = 'auto', goal }: Record<string, unknown>): boolean {
  const hasModes = Array.isArray(modes) && modes.every((name) => typeof name === 'string');
  return (
    hasModes && optionsOf('speed').includes(speed as Setup['speed']) && (goal === undefined || isGoal(goal))
  );
}
