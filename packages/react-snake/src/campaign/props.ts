import { ofType } from '@snakekit/core/checks';
import type { ReactNode } from 'react';
import type { SnakeGameProps } from '../SnakeGame';
import type { Optional } from '../runtime/merge';
import { asError } from '../runtime/callbacks';
import { type Check, each, list, only } from '../themes/check';
import { checkStages } from './model/checkStages';
import type { Outcome } from './model/outcome';
import type { Stage } from './model/stage';
import type { StarCount } from './progress/progress';
import type { CampaignStrings } from './strings';

/** How an attempt at a stage ended. */
export interface StageResult extends Outcome {
  stage: Stage;
  /** The whole attempt, for `judgeReplay` or a stage's `ghost`. */
  replay: string | undefined;
  /** It is better than an earlier clearing of this stage. */
  newBest: boolean;
  turnBased: boolean;
  /** `score`, and where the score carries on, that of the stages before. */
  total: number;
}

type SharedProps =
  | 'theme'
  | 'motion'
  | 'locale'
  | 'className'
  | 'style'
  | 'sound'
  | 'sounds'
  | 'turnBased'
  | 'keys'
  | 'dpad'
  | 'autoFocus'
  | 'globalKeys'
  | 'onScore'
  | 'onEvent'
  | 'onStatusChange'
  | 'onError';

export interface SnakeCampaignProps extends Pick<SnakeGameProps, SharedProps> {
  /** The stages, in the order in which they open. */
  stages: readonly Stage[];
  /** Keeps stars, best replays and an unfinished stage in `localStorage`. Without it nothing is stored. */
  storageKey?: string | undefined;
  /** What the player takes from one stage to the next. */
  carry?: readonly ('score' | 'lives')[] | undefined;
  /** Lets every stage be played from the start. */
  unlocked?: boolean | undefined;
  /** Replaces single texts of the game or of the campaign. */
  strings?: (SnakeGameProps['strings'] & Optional<CampaignStrings>) | undefined;
  /** Goes below the buttons of a stage's screens. It can use `useStage` and the game's hooks. */
  children?: ReactNode;
  /** Called when an attempt at a stage begins. */
  onStageStart?: ((stage: Stage) => void) | undefined;
  /** Called once per attempt, cleared or failed. */
  onStageEnd?: ((result: StageResult) => void) | undefined;
  /** Called when the last uncleared stage is cleared. */
  onComplete?: ((count: StarCount) => void) | undefined;
}

/** The game checks the props that it shares. */
export function findFault(props: SnakeCampaignProps): Error | undefined {
  const checks: Record<string, Check> = {
    storageKey: ofType('string'),
    carry: list(only('score or lives', (value) => value === 'score' || value === 'lives')),
    ...each('unlocked turnBased', ofType('boolean')),
    ...each('onStageStart onStageEnd onComplete', ofType('function')),
  };
  try {
    checkStages(props.stages);
    for (const [name, value] of Object.entries(props)) if (value) checks[name]?.(value, name);
    return undefined;
  } catch (thrown) {
    return asError(thrown);
  }
}
