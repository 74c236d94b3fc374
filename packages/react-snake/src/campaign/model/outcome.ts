import { advance, createGame, type Game, SnakeError } from '@snakekit/core';
import { decodeReplay, verifyReplay } from '@snakekit/core/replay';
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

/** What a game has come to. Seconds are in tenths, as the player sees them. */
export function measuresOf({ time, tick, snakes }: Game): Record<Measure, number> {
  const { score, lives } = snakes[0]!;
  return { seconds: Math.round(time * 10) / 10, moves: tick, score, lives };
}

/** The stars of a cleared stage. */
export function starsFor(stars: Stars | undefined, measures: Record<Measure, number>): number {
  if (!stars) return MOST_STARS;
  const measure = measureOf(stars);
  return 1 + thresholdsOf(stars).filter((mark) => reaches(measure, measures[measure], mark)).length;
}

/** Judges a game that was played under `stageRules(stage)`. */
export function outcomeOf({ goal, stars }: Stage, game: Game): Outcome {
  const measures = measuresOf(game);
  // To lead when the time is up wins a duel, but meets no other goal.
  const cleared = game.winner === 0 && (game.endReason !== 'time' || goal.type === 'duel');
  return { cleared, stars: cleared ? starsFor(stars, measures) : 0, ...measures };
}

/**
 * Plays a replay again as an attempt at a stage, and gives its outcome. One that is damaged, or was played under
 * other rules or another goal, throws a `SnakeError`. `lives` are those that the player brought along.
 */
export function judgeReplay(stage: Stage, replay: string, lives?: number): Outcome {
  const rules = stageRules(stage, lives);
  const verdict = verifyReplay(replay, rules, { acceptTurnBased: true });
  if (!verdict.ok) throw new SnakeError(`Stage "${stage.id}": ${verdict.error}`, { code: verdict.code });
  const { rules: played, turns } = decodeReplay(replay, { modes: rules.modes! });
  const game = createGame(played);
  for (const turn of turns) advance(game, turn);
  return outcomeOf(stage, game);
}
