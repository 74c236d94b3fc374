import { englishGame } from '../locales/en';
import { fill } from '../locales/fill';
import type { GameStrings, Wording } from '../locales/locale';
import { merge, type Optional } from '../runtime/merge';
import type { GameOptions, LookOptions } from '../runtime/options';

const TABLES = ['things', 'captions', 'modeTitles', 'modeLines', 'events'] as const;

/** Replacing a text also replaces its special case, unless that is replaced too. */
function withSpecialCases(strings: LookOptions['strings']): Optional<GameStrings> {
  return merge<Optional<GameStrings>>({ againAfterWin: strings?.again, longEnough: strings?.won }, strings);
}

/** What is printed on a key that is given by its `KeyboardEvent.code` or `.key`. */
function keyCap(text: GameStrings, key: string): string {
  if (/^( |space)$/i.test(key)) return text.spaceKey;
  return key.replace(/^(Key|Digit)/i, '').replace(/^./, (first) => first.toUpperCase());
}

/** Tells of the keys that turn. They may have taken over those that the usual hint names. */
function turnsHint(text: GameStrings, keys: GameOptions['keys']): string {
  const hint = (phrase: string, [key]: readonly string[] = []): string =>
    key ? fill(phrase, { key: keyCap(text, key) }) : '';
  return `${hint(text.turnLeftHint, keys?.turnLeft)} ${hint(text.turnRightHint, keys?.turnRight)}`.trim();
}

/** The locale with the host's replacements. English fills any gap. */
export function textOf({
  locale,
  strings,
  names,
  keys,
}: Pick<GameOptions, 'locale' | 'strings' | 'names' | 'keys'>): Wording {
  const own = merge<GameStrings>(englishGame, locale);
  // A locale made by spreading `en` may have translated only the general text.
  if (own.againAfterWin === englishGame.againAfterWin) own.againAfterWin = own.again;
  const text = { ...merge(own, withSpecialCases(strings)), names };
  for (const table of TABLES) text[table] = { ...englishGame[table], ...own[table], ...strings?.[table] };
  text.keysHint = strings?.keysHint ?? (turnsHint(text, keys) || text.keysHint);
  return text;
}
