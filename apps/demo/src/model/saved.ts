import type { Params } from './route';
import { readSetup } from './setup';
import { createStore, isRecord } from './store';

export interface Score {
  score: number;
  /** Milliseconds since 1970. */
  at: number;
  /** A game past the limit on moves has none. */
  replay?: string;
}

const KEPT_PER_TABLE = 5;
const DAY_MS = 86_400_000;

const isScore = (entry: unknown): boolean =>
  isRecord(entry) &&
  Number.isFinite(entry.score) &&
  typeof entry.at === 'number' &&
  !!new Date(entry.at).toJSON() &&
  typeof (entry.replay ?? '') === 'string';

export const savedSetup = createStore<Params>(
  'setup',
  {},
  (data) => isRecord(data) && !!readSetup(data as Params),
);

export const savedScores = createStore<Record<string, Score[]>>(
  'scores',
  {},
  (data) =>
    isRecord(data) && Object.values(data).every((table) => Array.isArray(table) && table.every(isScore)),
);

/** The UTC dates on which the player finished that day's challenge. */
export const savedDays = createStore<string[]>(
  'daily',
  [],
  (data) => Array.isArray(data) && data.every((day) => typeof day === 'string'),
);

export const tableOf = (ranking: string, turnBased: boolean): string =>
  `${turnBased ? 'turn-based' : 'real-time'}?${ranking}`;

/** Of equal scores, the older stays ahead. */
export function addScore(table: string, entry: Score): void {
  savedScores.update((tables) => {
    const before = tables[table] ?? [];
    if (before.some(({ score, replay }) => score === entry.score && replay === entry.replay)) return tables;
    return {
      ...tables,
      [table]: [...before, entry].sort((a, b) => b.score - a.score).slice(0, KEPT_PER_TABLE),
    };
  });
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const daysBefore = (day: string, count: number): string => dayOf(Date.parse(day) - count * DAY_MS);

export const addDay = (day: string): void => savedDays.update((days) => [...new Set(days).add(day)]);

/** A streak lives until a whole day is missed. */
export function streakOf(days: readonly string[], today: string): number {
  const played = new Set(days);
  const skipped = played.has(today) ? 0 : 1;
  let streak = 0;
  while (played.has(daysBefore(today, skipped + streak))) streak++;
  return streak;
}
