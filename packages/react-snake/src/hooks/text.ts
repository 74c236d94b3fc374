import { englishGame } from '../locales/en';
import type { GameStrings, Wording } from '../locales/locale';
import { merge, type Optional } from '../runtime/merge';
import type { LookOptions } from '../runtime/options';

const TABLES = ['things', 'captions', 'modeTitles', 'modeLines', 'events'] as const;

/** Replacing a text also replaces its special case, unless that is replaced too. */
function withSpecialCases(strings: LookOptions['strings']): Optional<GameStrings> {
  return merge<Optional<GameStrings>>({ againAfterWin: strings?.again, longEnough: strings?.won }, strings);
}

/** The locale with the host's replacements. English fills any gap. */
export function textOf({
  locale,
  strings,
  names,
}: Pick<LookOptions, 'locale' | 'strings' | 'names'>): Wording {
  const own = merge<GameStrings>(englishGame, locale);
  // A locale made by spreading `en` may have translated only the general text.
  if (own.againAfterWin === englishGame.againAfterWin) own.againAfterWin = own.again;
  const text = { ...merge(own, withSpecialCases(strings)), names };
  for (const table of TABLES) text[table] = { ...englishGame[table], ...own[table], ...strings?.[table] };
  return text;
}
