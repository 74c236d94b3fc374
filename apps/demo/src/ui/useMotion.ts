import { type RefObject, useEffect, useState, useSyncExternalStore } from 'react';

const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

function onMotionChange(listener: () => void): () => void {
  const query = reducedMotion();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export const useReducedMotion = (): boolean =>
  useSyncExternalStore(onMotionChange, () => reducedMotion().matches);

export function useInView(element: RefObject<Element | null>): boolean {
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)!.isIntersecting));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return inView;
}
