import { useState } from 'react';

const STEPS_KEPT = 500;

/** Undo and redo for a value that is kept elsewhere. */
export function useHistory<T>(value: T, set: (value: T) => void) {
  const [{ past, future }, setSteps] = useState<{ past: T[]; future: T[] }>({ past: [], future: [] });
  return {
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    /** `replaced` is what undo brings back. */
    change(next: T, replaced = value): void {
      if (next === replaced) return;
      setSteps({ past: [...past, replaced].slice(-STEPS_KEPT), future: [] });
      set(next);
    },
    undo(): void {
      if (!past.length) return;
      setSteps({ past: past.slice(0, -1), future: [...future, value] });
      set(past.at(-1)!);
    },
    redo(): void {
      if (!future.length) return;
      setSteps({ past: [...past, value], future: future.slice(0, -1) });
      set(future.at(-1)!);
    },
  };
}
