import { createContext, use } from 'react';
import { once } from '../shell/once';
import { en, type Text } from './en';
import type { Language } from './language';

/** A language that fails to load leaves the site in English. */
const loader = (load: () => Promise<{ default: Text }>) =>
  once(() =>
    load().then(
      (module) => module.default,
      () => en,
    ),
  );

const LOADERS = {
  'zh-Hans': loader(() => import('./zhHans')),
  'zh-Hant': loader(() => import('./zhHant')),
};

export const TextContext = createContext(en);

export const useLoadedText = (language: Language): Text =>
  language === 'en' ? en : use(LOADERS[language]());

/** The texts of the Play page and of all that the pages share. */
export const useText = (): Text => use(TextContext);

/** The other pages bring their own texts, in every language. */
export const useTranslation = <T>(texts: Record<Language, T>): T => texts[useText().language];
