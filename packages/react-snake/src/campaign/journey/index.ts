import type { Stage } from '../model/stage';
import { stagesOf } from './draft';
import { city } from './worlds/city';
import { meadow } from './worlds/meadow';
import { palace } from './worlds/palace';
import { sea } from './worlds/sea';
import { sweetShop } from './worlds/sweetShop';

/** Thirty-five stages in five worlds, for `<SnakeCampaign>`. Each world has a puzzle, and ends in a duel. */
export const journey: readonly Stage[] = /* @__PURE__ */ [meadow, sweetShop, sea, city, palace].flatMap(
  stagesOf,
);
