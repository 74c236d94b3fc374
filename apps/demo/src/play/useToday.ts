import { useSyncExternalStore } from 'react';
import { localDay } from './streak';

const CHECK_MS = 1000;

/** A timer set for midnight would be late after the device has slept, or has changed its time zone. */
function watchClock(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_MS);
  addEventListener('focus', listener);
  return () => {
    clearInterval(timer);
    removeEventListener('focus', listener);
  };
}

export const useToday = (): string => useSyncExternalStore(watchClock, localDay);
