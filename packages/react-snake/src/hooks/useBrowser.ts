import { useCallback, useSyncExternalStore } from 'react';
import { listen } from '../page/events';

const never = () => () => {};
const yes = (): boolean => true;
const no = (): boolean => false;

/** False on a server and while hydrating, when the style sheet is not there yet. */
export const useIsLive = (): boolean => useSyncExternalStore(never, yes, no);

// The jsdom of a host's tests has no `matchMedia`.
const media = (query: string): MediaQueryList | undefined => globalThis.matchMedia?.(query);

function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (change: () => void) => {
      const list = media(query);
      return list ? listen(list, { change }) : never();
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => !!media(query)?.matches, no);
}

export const useReducedMotion = (): boolean => useMedia('(prefers-reduced-motion:reduce)');

/** Whether the main pointer is a finger. */
export const useTouchScreen = (): boolean => useMedia('(pointer:coarse)');
