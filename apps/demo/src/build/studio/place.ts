// Where a dropped picture goes when the visitor has not said.
import type { Params } from '../../model/route';
import { refuse } from '../problem';
import { filesIn, LOGO, MAX_FOODS, type Slot, SLOTS } from './fields';
import { withFood } from './foods';
import { stemOf } from './picture';

const CLUES: Record<Slot, string[]> = {
  logo: ['logo', 'logotype', 'brand', 'wordmark'],
  head: ['mascot', 'head', 'face', 'avatar'],
  backdrop: ['backdrop', 'background', 'bg', 'wallpaper'],
};

const MAX_NAME = 24;

const wordsOf = (file: string): string[] =>
  stemOf(file)
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The control that a name such as `mascot.png` asks for. */
export function targetNamedBy(file: string): string | undefined {
  const slot = SLOTS.find((each) => wordsOf(file).some((word) => CLUES[each].includes(word)));
  return slot && `brand.${slot}`;
}

/**
 * The control that each file is for, or `undefined` for a new food. The first file of a game with no pictures is
 * its logo, unless another says that it is.
 */
export function targetsOf(files: string[], values: Params): (string | undefined)[] {
  const targets = files.map(targetNamedBy);
  const lacksLogo = !filesIn(values).length && !targets.includes(LOGO);
  if (lacksLogo && targets.includes(undefined)) targets[targets.indexOf(undefined)] = LOGO;
  return targets.map((target, index) => (targets.indexOf(target) === index ? target : undefined));
}

export const withFoodFrom = (values: Params, file: string): Params =>
  withFood(values, file, wordsOf(file).join(' ').slice(0, MAX_NAME).trim() || file) ??
  refuse((say) => say.noRoom(file, MAX_FOODS));
