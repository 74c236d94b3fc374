import { merge } from '../runtime/merge';
import type { LookOptions } from '../runtime/options';
import { en } from '../locales/en';
import type { Locale } from '../locales/locale';
import type { Look } from '../render/renderer';
import { useReducedMotion } from './useBrowser';

export function useLook({ theme, motion, fog, onError }: LookOptions & Pick<Look, 'onError'>): Look {
  const still = useReducedMotion();
  return {
    theme: theme ?? {},
    smooth: motion !== 'step' && !still && !theme?.stepped,
    fog: fog ?? 0,
    onError,
  };
}

/** The locale with the host's replacements. English fills any gap. */
export const textOf = ({ locale, strings }: LookOptions): Locale => ({
  ...merge(merge(en, locale), strings),
  things: { ...en.things, ...locale?.things, ...strings?.things },
});
