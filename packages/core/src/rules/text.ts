/** Words of a mode: one text, or one for each language by its BCP 47 tag. */
export type Text = string | { readonly en: string; readonly [lang: string]: string };

/** The text in a language, such as `zh-Hant-TW`, or else in `zh-Hant`, `zh` or English. */
export function textIn(text: Text, lang: string): string {
  if (typeof text === 'string') return text;
  if (!lang) return text.en;
  return text[lang] ?? textIn(text, lang.split('-').slice(0, -1).join('-'));
}
