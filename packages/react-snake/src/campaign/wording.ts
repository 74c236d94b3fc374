import { textOf } from '../hooks/text';
import { fill, formatNumber } from '../locales/fill';
import type { Wording } from '../locales/locale';
import { merge } from '../runtime/merge';
import type { LookOptions } from '../runtime/options';
import { counted } from '../speech/briefing';
import { type Judged, type Measure, MOST_STARS, rankedBy } from './model/outcome';
import type { Goal, Stage } from './model/stage';
import { type CampaignStrings, englishCampaign } from './strings';

export type Words = Wording & CampaignStrings;

export const wordsOf = (options: LookOptions): Words => merge(englishCampaign as Words, textOf(options));

export function goalText(words: Words, goal: Goal): string {
  const name = goal.type === 'duel' && goal.points ? 'duelPoints' : goal.type;
  // The first number picks the plural, in whatever order the goal was written.
  const order = { moves: '', seconds: '', count: '', points: '' };
  return fill(words[`${name}Goal`], { ...order, ...(goal as object) }, words.lang);
}

export const measureText = (words: Words, measure: Measure, n: number): string =>
  counted(words, words[`${measure}Measure`], n);

export const measureName = (words: Words, measure: Measure): string =>
  words[measure === 'seconds' ? 'time' : measure];

export const starsText = (words: Words, n: number, total = MOST_STARS): string =>
  fill(words.starCount, { total, n }, words.lang);

export const ratioText = ({ lang }: Words, done: number, of: number, slash = '/'): string =>
  formatNumber(done, lang) + slash + formatNumber(of, lang);

export const stageName = (words: Words, index: number): string => counted(words, words.stage, index + 1);

/** How the ghost did on a stage. */
export function ghostText(words: Words, stage: Stage, { outcome }: Judged): string {
  const measure = rankedBy(stage);
  if (!outcome.cleared) return words.ghostFailed;
  return fill(words.ghostCleared, { mark: measureText(words, measure, outcome[measure]) });
}
