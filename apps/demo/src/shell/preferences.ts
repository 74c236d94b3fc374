import { createStore, isRecord } from '../model/store';
import { type Language, LANGUAGES } from '../text/language';

/** What is left out follows the browser. */
interface Preferences {
  language?: Language;
  scheme?: 'light' | 'dark';
}

export const preferences = createStore<Preferences>(
  'preferences',
  {},
  (data) =>
    isRecord(data) &&
    [undefined, ...Object.keys(LANGUAGES)].includes(data.language as string) &&
    [undefined, 'light', 'dark'].includes(data.scheme as string),
);
