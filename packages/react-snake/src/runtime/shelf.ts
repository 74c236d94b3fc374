// The unfinished games among a player's records.
import type { PlayerData, Records } from './records';
import type { SavedGame } from './save';

/** Starting today's challenge must not cost a player yesterday's game, but storage is small. */
const MOST_GAMES = 8;
const MOST_MARKS = 50;

const entriesOf = <Entry>(list: Entry[] | undefined): Entry[] =>
  Array.isArray(list) ? list.filter(Boolean) : [];

function mark(data: PlayerData, id: string, moves: number): void {
  const others = entriesOf(data.reached).filter((entry) => entry.id !== id);
  data.reached = [{ id, moves }, ...others].slice(0, MOST_MARKS);
}

/** The newest save that a slot holds, unchecked. */
export const newestIn = (records: Records, slot: string): SavedGame | undefined =>
  entriesOf(records.read()?.games).find((entry) => entry.slot === slot)?.save;

/** Says whether it worked. */
export const shelve = (records: Records, slot: string, save: SavedGame, clearsSlot: boolean): boolean =>
  records.write((data) => {
    const others = entriesOf(data.games).filter(
      (entry) => entry.save?.id !== save.id && !(clearsSlot && entry.slot === slot),
    );
    data.games = [{ slot, save }, ...others].slice(0, MOST_GAMES);
    mark(data, save.id, save.moves);
  });

/** Takes a game out, and marks every save of it up to this move as out of date. */
export function unshelve(records: Records, id: string, moves: number): void {
  records.write((data) => {
    data.games = entriesOf(data.games).filter((entry) => entry.save?.id !== id);
    mark(data, id, moves + 1);
  });
}

/** Whether a game has gone on from this move, here or in another tab. */
export const hasGoneOn = (records: Records, id: string, moves: number): boolean =>
  entriesOf(records.read()?.reached).some((entry) => entry.id === id && entry.moves > moves);
