import { type Check, each, list, ofType, oneOf, only } from '@snakekit/core/checks';
import type { ReactNode } from 'react';
import type { PartProps } from '../parts/partProps';
import { asError } from '../runtime/callbacks';
import { findBadOption } from '../runtime/checkOptions';
import type { Optional } from '../runtime/merge';
import type { GameOptions, Hideable, Prize } from '../runtime/options';
import { checkCampaign } from './model/checkStages';
import type { Outcome } from './model/outcome';
import type { JsonStage, Stage } from './model/stage';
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

/** The props that go to the game as they are. */
export const SHARED_PROPS = [
  'theme',
  'motion',
  'locale',
  'names',
  'logo',
  'sound',
  'sounds',
  'turnBased',
  'keys',
  'autoFocus',
  'globalKeys',
  'onScore',
  'onEvent',
  'onStatusChange',
  'onError',
] as const;

/** The props that name no type of React's. */
export interface CampaignOptions extends Pick<GameOptions, (typeof SHARED_PROPS)[number]> {
  /** From 1 to 10,000 stages, in the order in which they open. An attempt keeps the stage that it began with. */
  stages: readonly JsonStage[];
  /** Won by clearing every stage. With a `storageKey`, the map shows it again on later visits. */
  prize?: Prize | undefined;
  /** What to leave out. The screens stay, as a campaign goes on from them. */
  hide?: readonly Exclude<Hideable, 'screens'>[] | undefined;
  /**
   * When the on-screen D-pad shows.
   * @default 'touch'
   */
  dpad?: 'touch' | 'always' | 'never' | undefined;
  /** Keeps stars, best replays and unfinished stages in `localStorage`. Another key is another player. */
  storageKey?: string | undefined;
  /**
   * A stage starts with what the nearest cleared stage before it left when it was last cleared. The first stage's
   * `rules.lives` then set the lives, and later ones are ignored. Goals and stars count only a stage's own score.
   */
  carry?: readonly ('score' | 'lives')[] | undefined;
  /** Opens every stage, and begins at the map. Otherwise those up to the furthest cleared are open, and one more. */
  unlocked?: boolean | undefined;
  /** Replaces single texts of the game or of the campaign. */
  strings?: (GameOptions['strings'] & Optional<CampaignStrings>) | undefined;
  /** Called when an attempt at a stage begins, and when undo takes back its end. */
  onStageStart?: ((stage: Stage) => void) | undefined;
  /** Called once per attempt, cleared or failed. */
  onStageEnd?: ((result: StageResult) => void) | undefined;
  /** Called when the last uncleared stage is cleared. */
  onComplete?: ((count: StarCount) => void) | undefined;
}

export interface SnakeCampaignProps extends CampaignOptions, PartProps {
  /** Goes below the buttons of a stage's screens. It can use `useStage` and the game's hooks. */
  children?: ReactNode;
}

/** The props, once each stage has its modes. */
export interface CampaignProps extends SnakeCampaignProps {
  stages: readonly Stage[];
}

export function findFault(props: CampaignProps): Error | undefined {
  const { storageKey, turnBased, prize, hide, locale, strings, keys } = props;
  const checks: Record<string, Check> = {
    carry: list(oneOf('score', 'lives')),
    hide: list(only('anything but screens, which a campaign needs', (value) => value !== 'screens')),
    unlocked: ofType('boolean'),
    dpad: oneOf('touch', 'always', 'never'),
    ...each('onStageStart onStageEnd onComplete', ofType('function')),
  };
  try {
    checkCampaign(props.stages);
    for (const [name, value] of Object.entries(props)) if (value) checks[name]?.(value, name);
  } catch (thrown) {
    return asError(thrown);
  }
  // The campaign reads these itself. The game checks the others that it is given.
  return findBadOption({ storageKey, turnBased, prize, hide, locale, strings, keys });
}
