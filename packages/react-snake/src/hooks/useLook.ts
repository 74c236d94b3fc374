import type { LookOptions } from '../runtime/options';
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
