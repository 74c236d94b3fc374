import { remove } from 'es-toolkit';
import type { Step } from './step';

const STEPS_KEPT = 500;

/** A step belongs to the level that it leaves open, so Undo never changes one that is out of sight. */
const endsAt = (id: string | undefined) => (step: Step) => step.to.open === id;

export function createHistory() {
  const past: Step[] = [];
  const future: Step[] = [];

  /** Gives the step that takes back this level's last one of `source`. */
  function takeBack(id: string, source: Step[], target: Step[]): Step | undefined {
    const place = source.findLastIndex(endsAt(id));
    if (place < 0) return undefined;
    const { from, to } = source.splice(place, 1)[0]!;
    target.push({ from: to, to: from });
    return target.at(-1);
  }

  return {
    canUndo: (id: string): boolean => past.some(endsAt(id)),
    canRedo: (id: string): boolean => future.some(endsAt(id)),
    undo: (id: string) => takeBack(id, past, future),
    redo: (id: string) => takeBack(id, future, past),
    /** A step that `continues` the last, as the second digit of a number does, is undone with it. */
    record({ from, to }: Step, continues = false): void {
      const last = continues ? past.pop() : undefined;
      past.push({ from: last?.from ?? from, to });
      if (past.length > STEPS_KEPT) past.shift();
      remove(future, endsAt(from.open));
    },
    /** Once the visitor has gone to another level, making or deleting one is no longer what they last did. */
    forgetSwitches(): void {
      for (const steps of [past, future]) remove(steps, ({ from, to }) => from.open !== to.open);
    },
  };
}
