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

const subtagsOf = (lang: string): string[] => lang.trim().toLowerCase().split(/[-_]/);

/** `zh-TW` is written in `Hant`. */
function scriptOf(lang: string): string | undefined {
  try {
    return new Intl.Locale(subtagsOf(lang).join('-')).maximize().script;
  } catch {
    return undefined; // A page's `lang` can be anything.
  }
}

/** The locale of a language, whatever its region. `Intl` is slow to start, so it only decides between two. */
export function localeFor(locales: Record<string, Locale>, lang = ''): Locale | undefined {
  const [language] = subtagsOf(lang);
  const fitting = Object.values(locales).filter((locale) => subtagsOf(locale.lang)[0] === language);
  return fitting.length > 1 ? fitting.find((locale) => scriptOf(locale.lang) === scriptOf(lang)) : fitting[0];
}
