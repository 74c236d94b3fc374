import type { Bot, Ghost, Locale, Preset, Rules, Theme } from '@snakekit/react-snake';
import type { Mode } from '@snakekit/react-snake/core';

export type Kind = 'theme' | 'level' | 'mode' | 'preset' | 'locale' | 'bot';

/** All that a script knows by name. */
export interface Catalog {
  theme: Record<string, Theme>;
  level: Record<string, Rules>;
  mode: Record<string, Mode>;
  preset: Record<string, Preset>;
  locale: Record<string, Locale>;
  /** A bot remembers its game, so each seat gets one of its own. A person's seat has none. */
  bot: Record<string, () => Bot | undefined>;
  ghost(replay: string): Ghost;
  /** Gives the function that shows a contest, given the game's props. */
  contest(url: string): (props: object) => unknown;
  board(): object;
  /** The error for a name that it lacks. */
  refusal(kind: string, given: string, known: readonly string[]): Error;
}

/** `High contrast`, `high-contrast` and `highContrast` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export const findName = (known: readonly string[], given: string): string | undefined =>
  known.find((name) => plain(name) === plain(given));

/** The names in a list, each spelled as in `known` if it is there. A space may lie inside one, as in `power ups`. */
export function splitNames(known: readonly string[], text: string): string[] {
  const words = text.split(/[\s,;，、]+/).filter(Boolean);
  const names: string[] = [];
  while (words.length) {
    const isOneName = findName(known, words.slice(0, 2).join(''));
    const given = words.splice(0, isOneName ? 2 : 1).join('');
    names.push(findName(known, given) ?? given);
  }
  return names;
}

export function lookUp<K extends Kind>(catalog: Catalog, kind: K, given: string): Catalog[K][string] {
  const known = Object.keys(catalog[kind]);
  const name = findName(known, given);
  if (!name) throw catalog.refusal(kind, given.trim(), known);
  return catalog[kind][name] as Catalog[K][string];
}
