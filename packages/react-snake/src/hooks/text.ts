import { englishGame } from '../locales/en';
import type { GameStrings } from '../locales/locale';
import { merge, type Optional } from '../runtime/merge';
import type { LookOptions } from '../runtime/options';

/** Replacing a text also replaces its special case, unless that is replaced too. */
function withSpecialCases(strings: LookOptions['strings']): Optional<GameStrings> {
  return merge<Optional<GameStrings>>({ againAfterWin: strings?.again, longEnough: strings?.won }, strings);
}

/** The locale with the host's replacements. English fills any gap. */
export function textOf({ locale, strings }: Pick<LookOptions, 'locale' | 'strings'>): GameStrings {
  const own = merge<GameStrings>(englishGame, locale);
  // A locale made by spreading `en` may have translated only the general text.
  if (own.againAfterWin === englishGame.againAfterWin) own.againAfterWin = own.again;
  return {
    ...merge(own, withSpecialCases(strings)),
    things: { ...englishGame.things, ...own.things, ...strings?.things },
    captions: { ...own.captions, ...strings?.captions },
  };
}
