import { salvageRecord } from '../model/salvage';
import { createSiteStore } from '../model/store';
import { type Language, LANGUAGES } from '../text/language';

/** What is left out follows the browser. */
interface Preferences {
  language?: Language;
  scheme?: 'light' | 'dark';
}

const KNOWN: Record<string, unknown[]> = { language: Object.keys(LANGUAGES), scheme: ['light', 'dark'] };

export const preferences = createSiteStore<Preferences>('preferences', {
  read: (stored, noteDamage) =>
    salvageRecord(stored, noteDamage, (value, name) => KNOWN[name]?.includes(value) ?? true),
});
