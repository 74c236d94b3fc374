import { isString } from 'es-toolkit';
import { salvageList } from '../model/salvage';
import { createSiteStore } from '../model/store';

const DAY_MS = 86_400_000;
const MOST_DAYS = 10_000;

const isDay = (day: unknown): boolean => isString(day) && !Number.isNaN(Date.parse(day));

const createDays = (name: string) =>
  createSiteStore<string[]>(name, { read: (stored, noteDamage) => salvageList(stored, noteDamage, isDay) });

/** The dates, by the visitor's own clock, on which they finished that day's challenge. */
export const savedDays = createDays('days');

/** The same from releases 0.1 and 0.2, whose days turned at midnight UTC. It is only read. */
export const savedUtcDays = createDays('daily');

export const addDay = (day: string): void =>
  savedDays.update((days) => [...new Set(days).add(day)].slice(-MOST_DAYS));

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, count: number): string => dateAt(Date.parse(day) + count * DAY_MS);

/** The date on the visitor's wall. */
export const localDay = (now = new Date()): string =>
  dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** A streak lives until a whole day is missed. */
export function streakOf(days: readonly string[], utcDays: readonly string[], now = new Date()): number {
  const played = new Set([...utcDays, ...days]);
  const today = localDay(now);
  // East of Greenwich a morning's game was dated the day before, so the day after the last may only seem missed.
  const lastUtcDay = utcDays.toSorted().at(-1);
  const excused = lastUtcDay && now.getTimezoneOffset() < 0 ? addDays(lastUtcDay, 1) : undefined;
  let streak = 0;
  // West of it an evening's game was dated tomorrow, as is one from before a flight.
  for (let day = addDays(today, 1); ; day = addDays(day, -1)) {
    if (played.has(day)) streak++;
    else if (day < today && day !== excused) return streak;
  }
}
