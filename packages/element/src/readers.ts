import type { Mode } from '@snakekit/react-snake/core';
import { isObject } from '../../core/src/checks';
import { localeFor } from './language';
import { type Catalog, type Kind, lookUp, splitNames } from './names';

/**
 * Turns what a host has set into the value of a prop. A text is read alike as an attribute and as a property, since
 * Vue and Svelte set the one for the other. The game itself checks the value.
 */
export type Reader = (given: unknown, name: string, catalog: Catalog) => unknown;

const ofText =
  (read: (text: string, name: string, catalog: Catalog) => unknown): Reader =>
  (given, name, catalog) =>
    typeof given === 'string' ? read(given, name, catalog) : given;

/** Each reader gets what the one before it gave. */
export const inTurn =
  (...readers: Reader[]): Reader =>
  (given, name, catalog) =>
    readers.reduce((value, read) => read(value, name, catalog), given);

export const eachItem =
  (read: Reader): Reader =>
  (given, name, catalog) =>
    Array.isArray(given) ? given.map((item) => read(item, name, catalog)) : given;

export const inField =
  (field: string, read: Reader): Reader =>
  (given, name, catalog) =>
    isObject(given) && field in given
      ? { ...given, [field]: read(Reflect.get(given, field), `${name}.${field}`, catalog) }
      : given;

export const asIs: Reader = (given) => given;
export const asWord = ofText((text) => text.trim().toLowerCase());
export const asNumber = ofText((text) => (Number.isNaN(Number(text)) ? text : Number(text)));

/** HTML would take `sound="false"` for on, which nobody who writes it means. */
export const asSwitch = ofText((text) => !/^\s*(false|off|no|0)\s*$/i.test(text));

/** What an editor for prose does to JSON that is pasted into it. */
function damageIn(text: string): string | undefined {
  if (/[{[,:]\s*[“”„‘’«»]/.test(text)) return 'it has curly quotes (“ ”) where it needs straight ones (").';
  if (/[{[,:] *\u00a0/.test(text)) return 'it has non-breaking spaces where it needs plain ones.';
  return undefined;
}

export const asJson = ofText((text, name) => {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`${name} must be JSON: ${damageIn(text) ?? (cause as Error).message}`, { cause });
  }
});

/** Reads JSON, and leaves any other text to `read`. */
export const jsonOr = (read: Parameters<typeof ofText>[0]): Reader =>
  ofText((text, ...rest) => (/^\s*[{[]/.test(text) ? asJson : read)(text, ...rest));

/** A list of the words in `known`, such as `eat, crash`. */
export const asWords = (known: readonly string[]): Reader => jsonOr((text) => splitNames(known, text));

const named = (kind: Kind): Reader => jsonOr((text, _, catalog) => lookUp(catalog, kind, text));
const listed = (kind: Kind): Reader => jsonOr((text, _, all) => splitNames(Object.keys(all[kind]), text));
const withoutRepeats: Reader = (given) => (Array.isArray(given) ? [...new Set(given)] : given);

/** A mode with no hook would do nothing, so `{ name, options }` names a built-in one, as it does in a stage. */
const asNamedWithOptions: Reader = (given, _, catalog) => {
  if (!isObject(given)) return given;
  const { name, options, ...hooks } = given as Mode;
  if (typeof name !== 'string' || Object.keys(hooks).length) return given;
  return { ...lookUp(catalog, 'mode', name), ...(options !== undefined && { options }) };
};

export const asTheme = named('theme');
export const asModes = inTurn(
  listed('mode'),
  eachItem(named('mode')),
  eachItem(asNamedWithOptions),
  withoutRepeats,
);
export const asRules = inTurn(asJson, inField('modes', asModes));
export const asLevel = inTurn(named('level'), asRules);
export const asLocale = jsonOr((text, _, all) => localeFor(all.locale, text) ?? lookUp(all, 'locale', text));
export const asPreset = inTurn(named('preset'), inField('rules', asRules), inField('theme', asTheme));
export const asBot = ofText((text, _, catalog) => lookUp(catalog, 'bot', text)());
export const asBots = inTurn(listed('bot'), eachItem(asBot));
export const asGhost = ofText((replay, _, catalog) => catalog.ghost(replay));
export const asContest = ofText((url, _, catalog) => catalog.contest(url.trim()));
