import { hides, type LookOptions, type Preset } from '../runtime/options';
import type { Look } from '../render/renderer';
import { useReducedMotion } from './useBrowser';

export function useLook(options: LookOptions & Pick<Preset, 'hide'> & Pick<Look, 'onError'>): Look {
  const { theme, motion, fog, onError } = options;
  const still = useReducedMotion();
  return {
    theme: theme ?? {},
    smooth: motion !== 'step' && !still && !theme?.stepped,
    fog: fog ?? 0,
    hidesPoints: hides(options, 'points'),
    onError,
  };
}
