// The public checks, which know every built-in mode by name. The component does without them, and so ships none.
import * as modes from '@snakekit/core/modes';
import { checkCampaign } from './checkStages';
import { withModes } from './modeNames';
import { judgeAttempt, type Outcome } from './outcome';
import type { JsonStage, Stage } from './stage';

const withBuiltInModes = (stage: JsonStage): Stage => withModes(stage, Object.values(modes));

/** Throws a `SnakeError` that names the first bad stage and says what to change. */
export function checkStages(stages: readonly JsonStage[]): void {
  checkCampaign(Array.isArray(stages) ? stages.map(withBuiltInModes) : (stages as readonly Stage[]));
}

/**
 * Plays a replay again as an attempt at a stage, and gives its outcome. One that is damaged, or was played under
 * other rules or another goal, throws a `SnakeError`. `lives` are those that the player brought along.
 * It accepts turn-based play, and takes an opponent's turns from the replay, so it cannot prove that a duel was fair.
 */
export const judgeReplay = (stage: JsonStage, replay: string, lives?: number): Outcome =>
  judgeAttempt(withBuiltInModes(stage), replay, lives).outcome;
