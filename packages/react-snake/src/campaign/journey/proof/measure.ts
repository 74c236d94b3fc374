import { measureOf } from '../../model/outcome';
import type { Stage, Thresholds } from '../../model/stage';
import { type Attempt, attemptAs } from './attempt';
import type { Skill } from './standIn';

/** The attempts by which a stage is measured. */
export const ATTEMPTS = 100;

/** No stage's difficulty is more than this above that of the stage after it. */
export const MOST_DROP = 20;

/** People also hesitate and take the long way round, which the model does not. So a mark leaves some slack. */
const SLACK = { two: { factor: 1.5, seconds: 4 }, three: { factor: 1.15, seconds: 2 } };

export const attemptsAs = (skill: Skill, stage: Stage, count: number): Attempt[] =>
  Array.from({ length: count }, (_, number) => attemptAs(skill, stage, number));

export const percentOf = (attempts: Attempt[], counts: (attempt: Attempt) => boolean): number =>
  Math.round((100 * attempts.filter(counts).length) / attempts.length);

/** The percentage of attempts that fail. A stage's difficulty is this, for the casual player. */
export const failuresIn = (attempts: Attempt[]): number => percentOf(attempts, ({ cleared }) => !cleared);

/** The middle result of the attempts that cleared the stage, in the measure of its stars. */
export function usualResult({ stars }: Stage, attempts: Attempt[]): number {
  const results = attempts.filter(({ cleared }) => cleared).map((attempt) => attempt[measureOf(stars!)]);
  return results.sort((a, b) => a - b)[results.length >> 1] ?? NaN;
}

/** The marks for two and three stars that the usual results of the two players call for, in a timed stage. */
export function marksFor({ stars, goal }: Stage, casual: number, good: number): Thresholds {
  if (measureOf(stars!) !== 'seconds') {
    return [Math.round(Math.min(casual, good) / SLACK.two.factor), Math.round(good / SLACK.three.factor)];
  }
  const three = Math.ceil(good * SLACK.three.factor + SLACK.three.seconds);
  const two = Math.ceil(Math.max(casual, good) * SLACK.two.factor + SLACK.two.seconds);
  // A mark at the time limit would give every clear two stars.
  return [goal.type === 'score' ? Math.min(two, Math.round((three + goal.seconds) / 2)) : two, three];
}
