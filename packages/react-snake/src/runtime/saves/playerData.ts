// What is stored under a `storageKey`.
import { isObject } from '@snakekit/core/checks';
import type { Reader } from '../../storage/store';
import { findBadOption } from '../checkOptions';
import type { Prize } from '../options';
import type { SavedGame } from './save';

export interface Settings {
  sound?: boolean | undefined;
  turnBased?: boolean | undefined;
}

export interface StoredGame {
  /** Games under other rules, players or fog lie in other slots. */
  slot: string;
  save: SavedGame;
  /** The version of saves that could not open it. It is kept, but no longer tried. */
  refusedBy?: number;
}

/** Who last played a game, and how far it has come. It outlives the save, so that no copy of that is resumed. */
export interface Mark {
  id: string;
  /** A save with fewer moves than this is out of date. */
  moves: number;
  holder?: string;
  /** The game was running, so its tab is either playing it or has died. */
  running?: boolean;
}

/** Each list has its newest entry first. */
export interface PlayerData extends Settings {
  /** The best score under each set of rules. */
  best: Record<string, number>;
  games: StoredGame[];
  reached: Mark[];
  /** For the rules of the props, the ones that `nextRules` last made of them. */
  issued: { setup: string; rules: string }[];
  prizes: Prize[];
}

/** A bad entry costs only itself. */
export const readPlayerData: Reader<PlayerData> = (stored, noteDamage) => {
  function sound<Entry>(list: unknown = [], isSound: (entry: Entry) => unknown = isObject): Entry[] {
    const entries = Array.isArray(list) ? list.filter((entry) => entry && isSound(entry)) : [];
    if (entries.length !== (list as unknown[] | null)?.length) noteDamage();
    return entries;
  }
  const { best = {} } = stored;
  const scores = isObject(best) ? Object.entries(best as object) : null;
  return {
    ...stored,
    best: Object.fromEntries(sound<[string, number]>(scores, ([, score]) => Number.isFinite(score))),
    games: sound<StoredGame>(stored.games, ({ save }) => isObject(save)),
    reached: sound(stored.reached),
    issued: sound(stored.issued),
    prizes: sound<Prize>(stored.prizes, (prize) => !findBadOption({ prize })),
  };
};

/** Puts an entry first, in place of any that is the same by `field`, and keeps no more than `most`. */
export const withNewest = <Entry>(list: Entry[], entry: Entry, field: keyof Entry, most: number): Entry[] =>
  [entry, ...list.filter((each) => each[field] !== entry[field])].slice(0, most);
