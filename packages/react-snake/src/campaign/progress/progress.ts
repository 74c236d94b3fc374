// What a player has achieved. It is kept by the ids of stages, so their number and order may change.
import type { Prize } from '../../runtime/options';
import { isBetter, judgeAttempt, type Judged, MOST_STARS, type Outcome } from '../model/outcome';
import type { Stage } from '../model/stage';

/** What the player takes from one stage to the next. */
export interface Baggage {
  score: number;
  /** None before the first stage, which has its own. */
  lives?: number | undefined;
}

export interface BestAttempt {
  replay: string;
  /** The lives that were brought to it, without which it cannot be played again. */
  lives?: number | undefined;
}

/** What is kept of a stage that has been cleared. */
export interface Clearance {
  id: string;
  stars: number;
  best?: BestAttempt | undefined;
  /** As the latest clearing left it. */
  baggage: Baggage;
}

export interface Choices {
  /** The id of the stage that was opened last. */
  current?: string | undefined;
  turnBased?: boolean | undefined;
  /** The player races the ghost of their best attempt. */
  racing?: boolean | undefined;
}

export interface Progress extends Choices {
  cleared: readonly Clearance[];
  /** What the player won by clearing every stage. */
  prize?: Prize | undefined;
}

export type Clearances = ReadonlyMap<string, Clearance>;

export const byId = (cleared: Progress['cleared']): Clearances =>
  new Map(cleared.map((clearance) => [clearance.id, clearance]));

/** How a best attempt did, unless the stage has changed since. */
export function judgeBest(stage: Stage, best: BestAttempt | undefined): Judged | undefined {
  try {
    return best && judgeAttempt(stage, best.replay, best.lives);
  } catch {
    return undefined;
  }
}

/** Stars are never taken away, and the better replay stays. */
export function withClearance(
  progress: Progress,
  stage: Stage,
  fresh: Clearance,
  outcome: Outcome,
): Progress {
  const before = progress.cleared.find(({ id }) => id === stage.id);
  const record = judgeBest(stage, before?.best)?.outcome;
  const merged: Clearance = {
    ...fresh,
    stars: Math.max(fresh.stars, before?.stars ?? 0),
    best: record && !isBetter(stage, outcome, record) ? before!.best : fresh.best,
  };
  return { ...progress, cleared: [...progress.cleared.filter((each) => each !== before), merged] };
}

/** The number of stages that may be played: all up to the furthest that is cleared, and one more. */
export function openCount(stages: readonly Stage[], cleared: Clearances): number {
  const furthest = stages.map(({ id }) => cleared.has(id)).lastIndexOf(true);
  return Math.min(furthest + 2, stages.length);
}

export const firstUncleared = (stages: readonly Stage[], cleared: Clearances): Stage | undefined =>
  stages.find(({ id }) => !cleared.has(id));

/** What the nearest cleared stage before this one left. */
export function baggageAt(stages: readonly Stage[], index: number, cleared: Clearances): Baggage {
  for (let before = index - 1; before >= 0; before--) {
    const clearance = cleared.get(stages[before]!.id);
    if (clearance) return clearance.baggage;
  }
  return { score: 0 };
}

export interface StarCount {
  stars: number;
  /** The most that there are to earn. */
  of: number;
}

export const countStars = (stages: readonly Stage[], cleared: Clearances): StarCount => ({
  stars: stages.reduce((sum, { id }) => sum + (cleared.get(id)?.stars ?? 0), 0),
  of: stages.length * MOST_STARS,
});
