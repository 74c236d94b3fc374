import { mapValues, sumBy } from 'es-toolkit';
import { isRecord, salvageList, salvageRecord } from './salvage';
import { createSiteStore } from './store';

export interface Score {
  score: number;
  /** Milliseconds since 1970. */
  at: number;
  /** A game past the limit on moves has none, and nor has one whose replay gave way for lack of room. */
  replay?: string | undefined;
}

type Tables = Record<string, Score[]>;

const KEPT_PER_TABLE = 5;
const MOST_TABLES = 2000;
/** A fifth of what a browser lets a site store. */
const MOST_REPLAY_CHARACTERS = 1_000_000;
const SHARE_SHED = 0.2;

const isScore = (entry: unknown): boolean =>
  isRecord(entry) &&
  Number.isFinite(entry.score) &&
  typeof entry.at === 'number' &&
  !!new Date(entry.at).toJSON() &&
  typeof (entry.replay ?? '') === 'string';

/** Drops some replays and keeps their scores: those of the lowest places, and of those the oldest. */
function withFewerReplays(tables: Tables): Tables | undefined {
  const leastFirst = Object.values(tables)
    .flatMap((table) => table.map((entry, place) => ({ entry, place })))
    .filter(({ entry }) => entry.replay)
    .sort((a, b) => b.place - a.place || a.entry.at - b.entry.at)
    .map(({ entry }) => entry);
  if (!leastFirst.length) return undefined;
  const dropped = new Set(leastFirst.slice(0, Math.ceil(leastFirst.length * SHARE_SHED)));
  return mapValues(tables, (table) =>
    table.map((entry) => (dropped.has(entry) ? { ...entry, replay: undefined } : entry)),
  );
}

function withinBounds(tables: Tables): Tables {
  const lastPlayed = (table: Score[]): number => Math.max(...table.map(({ at }) => at));
  const latestFirst = Object.entries(tables).sort(([, a], [, b]) => lastPlayed(b) - lastPlayed(a));
  let kept = Object.fromEntries(latestFirst.slice(0, MOST_TABLES));
  while (sumBy(Object.values(kept).flat(), ({ replay }) => replay?.length ?? 0) > MOST_REPLAY_CHARACTERS) {
    kept = withFewerReplays(kept)!;
  }
  return kept;
}

export const savedScores = createSiteStore<Tables>('scores', {
  read: (stored, noteDamage) =>
    mapValues(salvageRecord(stored, noteDamage), (table) => salvageList<Score>(table, noteDamage, isScore)),
  shed: withFewerReplays,
});

export const tableOf = (ranking: string, turnBased: boolean): string =>
  `${turnBased ? 'turn-based' : 'real-time'}?${ranking}`;

/** Of equal scores, the older stays ahead. */
export function addScore(table: string, entry: Score): void {
  savedScores.update((tables) => {
    const before = tables[table] ?? [];
    if (before.some(({ score, replay }) => score === entry.score && replay === entry.replay)) return tables;
    const best = [...before, entry].sort((a, b) => b.score - a.score).slice(0, KEPT_PER_TABLE);
    return withinBounds({ ...tables, [table]: best });
  });
}
