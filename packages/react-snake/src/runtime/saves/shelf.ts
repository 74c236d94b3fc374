// The unfinished games among a player's data, and which of them gives way to which.
import { createStore } from '../../storage/store';
import { type Mark, type PlayerData, readPlayerData, type StoredGame, withNewest } from './playerData';
import { VERSION } from './save';

const MOST_MARKS = 50;

/** What a stored game is worth, least first. Each rank has room for `MOST_GAMES`, so none pushes out another. */
const BOTS = 0;
const REFUSED = 1;
const PERSON = 2;
const MOST_GAMES = 8;

export function rankOf({ save: { botSeats, moves, turns }, refusedBy }: StoredGame): number {
  if (refusedBy) return REFUSED;
  return moves && botSeats?.length * moves >= turns?.length ? BOTS : PERSON;
}

export const markOf = ({ reached }: PlayerData, id: string): Mark | undefined =>
  reached.find((mark) => mark.id === id);

export const withMark = (data: PlayerData, mark: Mark): PlayerData => ({
  ...data,
  reached: withNewest(data.reached, mark, 'id', MOST_MARKS),
});

export const withoutGame = (data: PlayerData, id: string): PlayerData => ({
  ...data,
  games: data.games.filter(({ save, refusedBy }) => save.id !== id || refusedBy),
});

export function withGame(data: PlayerData, game: StoredGame): PlayerData {
  const counts = [0, 0, 0];
  const games = [game, ...withoutGame(data, game.save.id).games];
  return { ...data, games: games.filter((each) => counts[rankOf(each)]!++ < MOST_GAMES) };
}

export const withRefusals =
  (checksums: string[]) =>
  (data: PlayerData): PlayerData => ({
    ...data,
    games: data.games.map((game) =>
      checksums.includes(game.save.checksum) ? { ...game, refusedBy: VERSION } : game,
    ),
  });

/** Gives up the oldest game of the lowest rank, if there is one up to `highest`, other than the `spared`. */
export function withoutLeast(
  data: PlayerData,
  highest = PERSON,
  spared?: StoredGame,
): PlayerData | undefined {
  const [least] = data.games
    .filter((game) => game !== spared && rankOf(game) <= highest)
    .reverse()
    .sort((a, b) => rankOf(a) - rankOf(b));
  return least && { ...data, games: data.games.filter((game) => game !== least) };
}

/** Makes room for scores and settings, at the cost of any game but the latest of a person. */
export function withoutOlderGame(data: PlayerData): PlayerData | undefined {
  const latest = data.games.find((game) => rankOf(game) === PERSON);
  return withoutLeast(data, PERSON, latest);
}

/** Makes room for what is stored elsewhere, by giving up a game under this key. Says whether there was one. */
export function dropStoredGame(storageKey: string, whose: 'bots' | 'any'): boolean {
  const store = createStore(storageKey, readPlayerData);
  const drop = (data: PlayerData) => withoutLeast(data, whose === 'bots' ? BOTS : PERSON);
  if (!drop(store.getState().data)) return false;
  store.update((data) => drop(data) ?? data);
  return !store.getState().error;
}
