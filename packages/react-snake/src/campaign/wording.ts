import { fill } from '../locales/fill';
import type { GameStrings } from '../locales/locale';
import { type Measure, MOST_STARS } from './model/outcome';
import type { Goal } from './model/stage';
import type { CampaignStrings } from './strings';

export type Words = GameStrings & CampaignStrings;

export function goalText(words: Words, goal: Goal): string {
  const name = goal.type === 'duel' && goal.points ? 'duelPoints' : goal.type;
  return fill(words[`${name}Goal`], goal as Record<string, string | number>);
}

export const measureText = (words: Words, measure: Measure, n: number): string =>
  fill(words[`${measure}Measure`], { n });

export const measureName = (words: Words, measure: Measure): string =>
  words[measure === 'seconds' ? 'time' : measure];

export const starsText = (words: Words, n: number, total = MOST_STARS): string =>
  fill(words.starCount, { n, total });

export const stageName = (words: Words, index: number): string => fill(words.stage, { n: index + 1 });
