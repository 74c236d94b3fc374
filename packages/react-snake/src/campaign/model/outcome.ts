import { advance, createGame, type Game, type Rules, SnakeError } from '@snakekit/core';
import { decodeWith } from '@snakekit/core/decoder';
import { verifyReplay } from '@snakekit/core/replay';
import { stageRules } from './setup';
import type { Stage, Stars, Thresholds } from './stage';

export type Measure = 'seconds' | 'moves' | 'score' | 'lives';

/** How an attempt at a stage ended. */
export interface Outcome extends Record<Measure, number> {
  cleared: boolean;
  /** From 1 to 3 for a stage that is cleared, and otherwise 0. */
  stars: number;
}

export const MOST_STARS = 3;

export const measureOf = (stars: Stars): Measure => Object.keys(stars)[0] as Measure;

export const thresholdsOf = (stars: Stars): Thresholds => Object.values(stars)[0] as Thresholds;

/** Whether `value` is as good as `mark`, or better. */
export const reaches = (measure: Measure, value: number, mark: number): boolean =>
  measure === 'seconds' || measure === 'moves' ? value <= mark : value >= mark;

/** What of a game's result bears on a stage. */
export interface Ending extends Record<Measure, number> {
  winner: number | undefined;
  reason: Game['endReason'];
}

export function endingOf({ time, tick, snakes, winner, endReason }: Game): Ending {
  const { score, lives } = snakes[0]!;
  return { seconds: time, moves: tick, score, lives, winner, reason: endReason };
}

/** Seconds count in tenths, as the player sees them. A game's result has them in thousandths already. */
export function measuresOf({ seconds, moves, score, lives }: Ending): Record<Measure, number> {
  return { seconds: Math.round(Math.round(seconds * 1000) / 100) / 10, moves, score, lives };
}

/** The stars of a cleared stage. */
export function starsFor(stars: Stars | undefined, measures: Record<Measure, number>): number {
  if (!stars) return MOST_STARS;
  const measure = measureOf(stars);
  return 1 + thresholdsOf(stars).filter((mark) => reaches(measure, measures[measure], mark)).length;
}

export function judgeEnding({ goal, stars }: Stage, ending: Ending): Outcome {
  const measures = measuresOf(ending);
  // To lead when the time is up wins a duel, but meets no other goal.
  const cleared = ending.winner === 0 && (ending.reason !== 'time' || goal.type === 'duel');
  return { cleared, stars: cleared ? starsFor(stars, measures) : 0, ...measures };
}

/** Judges a game that was played under `stageRules(stage)`. */
export const outcomeOf = (stage: Stage, game: Game): Outcome => judgeEnding(stage, endingOf(game));

/** What attempts at a stage are ranked by: the measure of its stars, or else the one that suits its goal. */
export function rankedBy({ stars, goal }: Stage): Measure {
  if (stars) return measureOf(stars);
  if (goal.type === 'survive') return 'score';
  return goal.type === 'solve' ? 'moves' : 'seconds';
}

export function isBetter(stage: Stage, outcome: Outcome, other: Outcome): boolean {
  if (outcome.cleared !== other.cleared) return outcome.cleared;
  const measure = rankedBy(stage);
  return !reaches(measure, other[measure], outcome[measure]);
}

export function verifyAttempt(rules: Rules, replay: string): void {
  const verdict = verifyReplay(replay, rules, { acceptTurnBased: true });
  if (!verdict.ok) throw new SnakeError(verdict.error, { code: verdict.code });
}

/** A replay, with how it did on its stage. */
export interface Judged {
  replay: string;
  outcome: Outcome;
  turnBased: boolean;
}

/** Throws for a replay that is damaged or of other rules. `lives` are those that the player brought along. */
export function judgeAttempt(stage: Stage, replay: string, lives?: number): Judged {
  const rules = stageRules(stage, lives);
  verifyAttempt(rules, replay);
  const { rules: played, turns, turnBased } = decodeWith(replay, rules.modes!);
  const game = createGame(played);
  for (const turn of turns) advance(game, turn);
  return { replay, outcome: outcomeOf(stage, game), turnBased };
}
