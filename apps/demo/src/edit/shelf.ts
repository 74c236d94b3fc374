import { levelSymbols } from '@snakekit/react-snake/levels';
import { isString } from 'es-toolkit';
import { isLevel, type Level, newLevel } from '../model/level/level';
import { isSymbol, makeRows, nearestSide, type Rows, symbolAt } from '../model/level/rows';
import { salvageList, salvageRecord } from '../model/salvage';
import { createSiteStore } from '../model/store';

/** The visitor's levels, oldest first. */
export interface Shelf {
  levels: readonly Level[];
  /** The id of the level that the editor shows on the next visit. */
  open?: string | undefined;
  /** Levels that can be brought back, the latest first. */
  deleted?: readonly Level[] | undefined;
}

/** A draft can have rows of unequal length, from a stroke made while its board was resized. */
function repairDraft(draft: readonly string[]): Rows {
  const width = nearestSide(Math.max(...draft.map((row) => row.length)));
  return makeRows(width, nearestSide(draft.length), (cell) => {
    const symbol = symbolAt(draft, cell);
    return isSymbol(symbol) ? symbol : levelSymbols.floor;
  });
}

/** The single draft that release 0.1 stores is the first level of a new shelf. It is only read. */
const savedDraft = createSiteStore<string[]>('draft', {
  read: (stored, noteDamage) => salvageList(stored, noteDamage, isString),
});

function firstShelf(): Shelf {
  const draft = savedDraft.get();
  return { levels: draft.length ? [newLevel('', repairDraft(draft), 'draft')] : [] };
}

export const savedShelf = createSiteStore<Shelf>('levels', {
  read(stored, noteDamage) {
    if (stored === undefined) return firstShelf();
    const shelf = salvageRecord(stored, noteDamage);
    const sound = (levels: unknown): Level[] => salvageList(levels, noteDamage, isLevel);
    return { ...shelf, levels: sound(shelf.levels), deleted: sound(shelf.deleted) };
  },
  shed: (shelf) => (shelf.deleted?.length ? { ...shelf, deleted: shelf.deleted.slice(0, -1) } : undefined),
});

export const findLevel = (levels: readonly Level[], id: string | undefined): Level | undefined =>
  levels.find((level) => level.id === id);

/** Replaces the level of that id, or adds it. */
export const withLevel = (levels: readonly Level[], level: Level): Level[] =>
  findLevel(levels, level.id)
    ? levels.map((each) => (each.id === level.id ? level : each))
    : [...levels, level];

/** The name, or if a level has it, the name with the next free number. */
export function freeName(levels: readonly Level[], name: string): string {
  const taken = new Set(levels.map((level) => level.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}
