import type { Locale } from '@snakekit/react-snake';

/** An element, and the hosts of the shadow roots that it lies in, from the inside out. */
function withHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...withHosts(host)] : [element];
}

/** The `lang` that an element inherits. */
export const langOf = (element: Element): string | undefined =>
  withHosts(element)
    .map((each) => each.closest('[lang]')?.getAttribute('lang') ?? undefined)
    .find((lang) => lang !== undefined);

export function watchLang(element: Element, observer: MutationObserver): void {
  for (const each of withHosts(element))
    observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
}

/** A language with its script, which is all that tells two locales apart: `zh-TW` is `zh-Hant`, `de-AT` is `de-Latn`. */
function writingOf(lang: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(lang.trim().replaceAll('_', '-')).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined; // A page's `lang` can be anything.
  }
}

export function localeFor(locales: Record<string, Locale>, lang: string | undefined): Locale | undefined {
  const writing = lang && writingOf(lang);
  return writing ? Object.values(locales).find((locale) => writingOf(locale.lang) === writing) : undefined;
}
