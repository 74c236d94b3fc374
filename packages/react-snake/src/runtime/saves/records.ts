// One player's best scores, settings and prizes.
import type { Disk } from '../../storage/disk';
import { createStore, type Store } from '../../storage/store';
import type { Prize } from '../options';
import { type PlayerData, readPlayerData, type Settings, withNewest } from './playerData';
import { withoutOlderGame } from './shelf';

/** Over five years of daily challenges. Beyond that, the scores that were set longest ago give way. */
const MOST_BEST_SCORES = 2000;
const MOST_ENTRIES = 20;

/** With no key, it all lasts as long as the game is mounted. */
export interface Records extends Store<PlayerData> {
  best(id: string): number;
  /** A new best goes to the storage with the next update, so that a meal writes nothing. */
  offer(id: string, score: number): void;
  /** Writes a best that is still waiting, and says whether there was one. */
  flush(): boolean;
  choose(settings: Settings): void;
  /** Notes which rules `nextRules` has made of those of the props. */
  issue(setup: string, rules: string): void;
  award(prize: Prize): void;
}

/** Another tab may have done better meanwhile, so the higher score stays. */
function withScores(data: PlayerData, scores: [string, number][]): PlayerData {
  const higher = scores.filter(([id, score]) => score > (data.best[id] ?? 0));
  if (!higher.length) return data;
  const best = Object.entries({ ...data.best, ...Object.fromEntries(higher) });
  return { ...data, best: Object.fromEntries(best.slice(-MOST_BEST_SCORES)) };
}

export const issuedFor = ({ issued }: PlayerData, setup: string): string | undefined =>
  issued.find((entry) => entry.setup === setup)?.rules;

export function createRecords(key: string | undefined, disk: Disk): Records {
  const store = createStore(key, readPlayerData, disk);
  const offered = new Map<string, number>();
  let isWaiting = false;

  const records: Records = {
    ...store,
    update(change, options) {
      const scores = [...offered];
      isWaiting = false;
      store.update((data) => change(withScores(data, scores)), { makeRoom: withoutOlderGame, ...options });
    },
    best: (id) => Math.max(offered.get(id) ?? 0, store.getState().data.best[id] ?? 0),
    offer(id, score) {
      offered.set(id, Math.max(score, offered.get(id) ?? 0));
      isWaiting = true;
    },
    flush() {
      const wasWaiting = isWaiting;
      if (wasWaiting) records.update((data) => data);
      // From here on they are the storage's, and go when the host removes the key.
      if (offered.size && !store.getState().error) offered.clear();
      return wasWaiting;
    },
    choose: (settings) => records.update((data) => ({ ...data, ...settings })),
    issue(setup, rules) {
      if (issuedFor(store.getState().data, setup) === rules) return;
      records.update((data) => ({
        ...data,
        issued: withNewest(data.issued, { setup, rules }, 'setup', MOST_ENTRIES),
      }));
    },
    award: (prize) =>
      records.update((data) => ({ ...data, prizes: withNewest(data.prizes, prize, 'text', MOST_ENTRIES) })),
  };
  return records;
}
