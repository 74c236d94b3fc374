// One game's place in the storage. Whoever wrote its mark last may play it, so only one tab does.
import { isSameJson } from '@snakekit/core/checks';
import type { Mark, PlayerData, StoredGame } from './playerData';
import type { Records } from './records';
import { markOf, rankOf, withGame, withMark, withoutGame, withoutLeast } from './shelf';

export interface Claim {
  readonly id: string;
  /** No other tab has gone on with the game, or ended it. */
  holds(): boolean;
  /** Says whether the game is in the storage now. */
  store(game: StoredGame | undefined, moves: number, running: boolean): boolean;
  /** Takes the game out, and marks every save of it up to this move as out of date. */
  remove(moves: number): void;
}

/** Begins as a look at the game's mark, and writes nothing until asked. */
export function createClaim(records: Records, holder: string, id: string): Claim {
  const seen = markOf(records.getState().data, id);
  const topic = id;

  function holdsIn(data: PlayerData): boolean {
    const mark = markOf(data, id);
    return !mark || mark.holder === holder || isSameJson(mark, seen);
  }

  /** The change may be made again later, on top of another tab's. */
  const marking =
    (mark: Mark, change = (data: PlayerData) => data) =>
    (data: PlayerData) =>
      holdsIn(data) ? withMark(change(data), mark) : data;

  return {
    id,
    holds: () => holdsIn(records.getState().data),
    store(game, moves, running) {
      const mark = { id, moves: running ? moves + 1 : moves, holder, running };
      if (game) {
        const makeRoom = (data: PlayerData) => withoutLeast(data, rankOf(game), game);
        records.update(
          marking(mark, (data) => withGame(data, game)),
          { topic, makeRoom },
        );
        if (!records.getState().error) return true;
      }
      // A save that does not fit must not keep the scores out.
      records.update(marking(mark), { topic, makeRoom: () => undefined });
      return false;
    },
    remove(moves) {
      const mark = { id, moves: moves + 1, holder };
      records.update(
        marking(mark, (data) => withoutGame(data, id)),
        { topic },
      );
    },
  };
}
