import type { SnakeCampaignProps } from '@snakekit/react-snake/campaign';
import { GAME } from './gameTag';
import {
  asRules,
  asSwitch,
  asTheme,
  asWords,
  eachItem,
  inField,
  inTurn,
  jsonOr,
  type Reader,
} from './readers';
import type { Tag } from './tag';
import type { EventNames, NativeProp, SettingOf } from './types';

/** JSON cannot hold a mode, and a whole theme is long, so a stage may name them. */
const asStage = inTurn(
  inField('rules', asRules),
  inField('theme', asTheme),
  inField('world', inField('theme', asTheme)),
);

/** No stages mean the journey. */
const asStages = inTurn(
  jsonOr((text) => {
    if (text.trim().toLowerCase() === 'journey') return undefined;
    throw new Error(`stages must be "journey" or a list in JSON, got "${text.trim()}".`);
  }),
  eachItem(asStage),
);

const { theme, motion, locale, strings, keys, dpad, storageKey, logo, prize, hide, names } = GAME.settings;
const { sound, sounds, turnBased, autoFocus, globalKeys } = GAME.settings;
const { onScore, onEvent, onStatusChange, onError } = GAME.events;

/** The type checker holds this to the props of `<SnakeCampaign>`. */
export const CAMPAIGN = {
  name: 'snake-campaign',
  settings: {
    stages: asStages,
    carry: asWords(['score', 'lives']),
    unlocked: asSwitch,
    ...{ theme, motion, locale, strings, keys, dpad, storageKey, logo, prize, hide, names },
    ...{ sound, sounds, turnBased, autoFocus, globalKeys },
  } satisfies Record<SettingOf<Omit<SnakeCampaignProps, NativeProp>>, Reader>,
  events: {
    onStageStart: 'stagestart',
    onStageEnd: 'stageend',
    onComplete: 'complete',
    ...{ onScore, onEvent, onStatusChange, onError },
  } satisfies EventNames<SnakeCampaignProps>,
  commands: [],
  slots: [],
} satisfies Tag;
