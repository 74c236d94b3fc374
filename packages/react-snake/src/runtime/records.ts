import type { SavedGame } from './save';

/** Starting today's challenge must not cost a player yesterday's game, but storage is small. */
const MOST_GAMES = 8;
const MOST_MARKS = 50;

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
  settings(): Settings;
  choose(settings: Settings): void;
  best(id: string): number;
  /** Another tab may have done better meanwhile, so the higher score stays. */
  offer(id: string, score: number): void;
  /** The newest that a slot holds, unchecked. */
  game(slot: string): SavedGame | undefined;
  /** Says whether it worked. */
  storeGame(slot: string, save: SavedGame, clearsSlot: boolean): boolean;
  /** Whether a game has gone on from this move, here or in another tab. */
  hasGoneOn(id: string, moves: number): boolean;
  /** Takes a game out of the storage, and marks every save of it up to this move as out of date. */
  takeGame(id: string, moves: number): void;
}

const entriesOf = <Entry>(list: Entry[] | undefined): Entry[] =>
  Array.isArray(list) ? list.filter(Boolean) : [];

function mark(data: PlayerData, id: string, moves: number): void {
  const others = entriesOf(data.reached).filter((entry) => entry.id !== id);
  data.reached = [{ id, moves }, ...others].slice(0, MOST_MARKS);
}

export function createRecords(storage: PlayerStorage, key: string | undefined): Records {
  const bestInMemory: Record<string, number> = {};
  const read = (): PlayerData | undefined => (key ? storage.read(key) : undefined);
  const write = (change: (data: PlayerData) => void): boolean => !!key && storage.write(key, change);

  return {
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
    game: (slot) => entriesOf(read()?.games).find((entry) => entry.slot === slot)?.save,
    storeGame: (slot, save, clearsSlot) =>
      write((data) => {
        const others = entriesOf(data.games).filter(
          (entry) => entry.save?.id !== save.id && !(clearsSlot && entry.slot === slot),
        );
        data.games = [{ slot, save }, ...others].slice(0, MOST_GAMES);
        mark(data, save.id, save.moves);
      }),
    hasGoneOn: (id, moves) =>
      entriesOf(read()?.reached).some((entry) => entry.id === id && entry.moves > moves),
    takeGame: (id, moves) =>
      write((data) => {
        data.games = entriesOf(data.games).filter((entry) => entry.save?.id !== id);
        mark(data, id, moves + 1);
      }),
  };
}
