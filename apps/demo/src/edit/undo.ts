import { type Level, rowsCovering } from '../model/level/level';
import { symbolAt } from '../model/level/rows';
import { findLevel, type Shelf } from './shelf';

const STEPS_KEPT = 500;

/** A change of the shelf, by its two ends. */
export interface Step {
  from: Shelf;
  to: Shelf;
}

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** What has changed since, in this tab or another, is newer work and stays. */
const carry = <T>(from: T, to: T, now: T): T => (isSame(now, from) ? to : now);

function carryLevel(from: Level, to: Level, now: Level): Level {
  const names = Object.keys({ ...from, ...to }) as (keyof Level)[];
  const fields = Object.fromEntries(names.map((name) => [name, carry(from[name], to[name], now[name])]));
  const cells = rowsCovering([to.cells, now.cells], (cell) =>
    carry(symbolAt(from.cells, cell), symbolAt(to.cells, cell), symbolAt(now.cells, cell)),
  );
  return isSame(now, from) ? to : { ...now, ...fields, cells, untouched: undefined };
}

/** Makes a step on the shelf as it is now, cell by cell. */
export function applyStep({ from, to }: Step, now: Shelf): Shelf {
  const levels = now.levels.flatMap((level) => {
    const [before, after] = [findLevel(from.levels, level.id), findLevel(to.levels, level.id)];
    if (!before || isSame(before, after)) return [level];
    if (after) return [carryLevel(before, after, level)];
    return isSame(level, before) ? [] : [level];
  });
  to.levels.forEach((level, place) => {
    if (!findLevel(from.levels, level.id) && !findLevel(levels, level.id)) levels.splice(place, 0, level);
  });
  return { ...now, levels, open: to.open };
}

const reversed = ({ from, to }: Step): Step => ({ from: to, to: from });

export function createHistory() {
  const past: Step[] = [];
  const future: Step[] = [];

  /** Gives the step that takes back the last one of `source`. */
  function takeBack(source: Step[], target: Step[]): Step | undefined {
    const last = source.pop();
    if (last) target.push(reversed(last));
    return last && target.at(-1);
  }

  return {
    canUndo: (): boolean => past.length > 0,
    canRedo: (): boolean => future.length > 0,
    record(step: Step): void {
      past.push(step);
      if (past.length > STEPS_KEPT) past.shift();
      future.length = 0;
    },
    undo: () => takeBack(past, future),
    redo: () => takeBack(future, past),
  };
}
