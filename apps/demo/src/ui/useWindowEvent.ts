import { useEffect, useEffectEvent } from 'react';

export function useWindowEvent<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const relay = (event: WindowEventMap[K]): void => onEvent(event);
    addEventListener(type, relay);
    return () => removeEventListener(type, relay);
  }, [type]);
}
