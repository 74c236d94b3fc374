import type { Plural } from './locale';

/** A number as the language writes it. English needs no `Intl` for a small one, and a first mount is spared its start-up. */
export const formatNumber = (n: number, lang: string): string =>
  lang === 'en' && Math.abs(n) < 1000 && Number.isInteger(n) ? `${n}` : n.toLocaleString(lang);

/**
 * Puts values in the place of a text's `{name}` marks, with numbers as `lang` writes them.
 * The first number among the values picks the plural form.
 */
export function fill(text: Plural, values: Record<string, string | number>, lang = 'en'): string {
  const count = Object.values(values).find((value) => typeof value === 'number') ?? 0;
  const form =
    typeof text === 'string' ? text : (text[new Intl.PluralRules(lang).select(count)] ?? text.other);
  return form.replace(/{(\w+)}/g, (mark, name: string) => {
    const value = values[name] ?? mark;
    return typeof value === 'number' ? formatNumber(value, lang) : value;
  });
}
