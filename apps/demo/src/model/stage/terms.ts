import type { Goal } from '@snakekit/react-snake/campaign';
import { optionsOf, type Setup } from '../setup';
import { isRecord } from '../store';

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

export function isGoal(goal: unknown): goal is Goal {
  if (!isRecord(goal) || !Object.hasOwn(GOALS, `${goal.type}`)) return false;
  return amountsOf(goal.type as Goal['type'])
    .map((name) => goal[name] as number)
    .every((amount) => Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT);
}

export function isTerms({ modes = [], speed = 'auto', goal }: Record<string, unknown>): boolean {
  const hasModes = Array.isArray(modes) && modes.every((name) => typeof name === 'string');
  return (
    hasModes && optionsOf('speed').includes(speed as Setup['speed']) && (goal === undefined || isGoal(goal))
  );
}
