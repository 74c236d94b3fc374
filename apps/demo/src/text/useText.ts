import { once } from 'es-toolkit';
import { createContext, use } from 'react';
import { en, type Texts } from './en';
import type { Language } from './language';

/** React's `use` needs the same promise on every render. A language that fails to load leaves the site in English. */
const loader = (load: () => Promise<Texts>) => once(() => load().catch(() => en));

const LOADERS = {
  'zh-Hans': loader(async () => (await import('./zhHans')).zhHans),
  'zh-Hant': loader(async () => (await import('./zhHant')).zhHant),
};

export const TextContext = createContext(en);

export const useLoadedText = (language: Language): Texts =>
  language === 'en' ? en : use(LOADERS[language]());

/** The texts of the Play page and of all that the pages share. */
export const useText = (): Texts => use(TextContext);

/** Each other page has a `text` folder like this one, which loads with the page. */
export const useTranslation = <T>(texts: Record<Language, T>): T => texts[useText().language];
