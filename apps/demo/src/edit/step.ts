import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import { type Level, rowsCovering } from '../model/level/level';
import { symbolAt } from '../model/level/rows';
import { findLevel, type Shelf } from './shelf';

export const DELETED_KEPT = 30;

/** A change of the shelf, by its two ends. */
export interface Step {
  from: Shelf;
  to: Shelf;
}

/** A level that has been through storage has lost its undefined fields. */
const isSameLevel = (a: Level, b: Level): boolean => isEqual(omitBy(a, isUndefined), omitBy(b, isUndefined));

/** What has changed since, in this tab or another, is newer work and stays. */
const carry = <T>(from: T, to: T, now: T): T => (isEqual(now, from) ? to : now);

function carryLevel(from: Level, to: Level, now: Level): Level {
  if (isSameLevel(now, from)) return to;
  const names = Object.keys({ ...from, ...to }) as (keyof Level)[];
  const fields = Object.fromEntries(names.map((name) => [name, carry(from[name], to[name], now[name])]));
  const cells = rowsCovering([to.cells, now.cells], (cell) =>
    carry(symbolAt(from.cells, cell), symbolAt(to.cells, cell), symbolAt(now.cells, cell)),
  );
  return { ...now, ...fields, cells, untouched: undefined };
}

/** Makes a step on the shelf as it is now, cell by cell. Any work that leaves the shelf can be brought back. */
export function applyStep({ from, to }: Step, now: Shelf): Shelf {
  const levels = now.levels.flatMap((level) => {
    const [before, after] = [findLevel(from.levels, level.id), findLevel(to.levels, level.id)];
    if (!before || before === after) return [level];
    if (after) return [carryLevel(before, after, level)];
    return isSameLevel(level, before) ? [] : [level];
  });
  const isGone = ({ id }: Level): boolean => !findLevel(levels, id);
  to.levels.forEach((level, place) => {
    if (isGone(level) && !findLevel(from.levels, level.id)) levels.splice(place, 0, level);
  });
  const worked = now.levels.filter(({ untouched }) => !untouched);
  const deleted = [...worked, ...(now.deleted ?? [])].filter(isGone).slice(0, DELETED_KEPT);
  return { ...now, levels, deleted, open: to.open };
}
