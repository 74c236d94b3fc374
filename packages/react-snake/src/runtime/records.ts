import type { SavedGame } from './save';

export interface Settings {
  sound?: boolean;
  turnBased?: boolean;
}

/** What a player keeps from visit to visit. */
export interface PlayerData extends Settings {
  /** The best score under each set of rules. */
  best: Record<string, number>;
  /** The unfinished games, newest first. Two tabs may each leave one in the same slot. */
  games?: { slot: string; save: SavedGame }[];
  /** For the latest games that were stored: a save with fewer moves than this is out of date. */
  reached?: { id: string; moves: number }[];
}

/** Where a player's data outlives the page. Neither function throws. */
export interface PlayerStorage {
  read(key: string): PlayerData | undefined;
  /** Says whether it worked. */
  write(key: string, change: (data: PlayerData) => void): boolean;
}

/** What is kept under one `storageKey`. With no key, best scores are kept in memory and games not at all. */
export interface Records {
  read(): PlayerData | undefined;
  /** Says whether it worked. */
  write(change: (data: PlayerData) => void): boolean;
  settings(): Settings;
  choose(settings: Settings): void;
  best(id: string): number;
  /** Another tab may have done better meanwhile, so the higher score stays. */
  offer(id: string, score: number): void;
}

export function createRecords(storage: PlayerStorage, key: string | undefined): Records {
  const bestInMemory: Record<string, number> = {};
  const read = (): PlayerData | undefined => (key ? storage.read(key) : undefined);
  const write = (change: (data: PlayerData) => void): boolean => !!key && storage.write(key, change);

  return {
    read,
    write,
    settings() {
      const { sound, turnBased } = read() ?? {};
      return { sound, turnBased };
    },
    choose: (settings) => write((data) => Object.assign(data, settings)),
    best: (id) => Math.max(bestInMemory[id] ?? 0, read()?.best[id] ?? 0),
    offer(id, score) {
      const raise = (best: PlayerData['best']): number => (best[id] = Math.max(best[id] ?? 0, score));
      raise(bestInMemory);
      write((data) => raise(data.best));
    },
  };
}
