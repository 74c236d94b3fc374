// Keeps the game on the board in the storage, and brings a saved one back. Nothing else knows how.
import { SnakeError } from '@snakekit/core';
import { loadGame } from '../load';
import { botAt, freshId, idOf } from '../match';
import { isLooping, refreshRecords, type Session } from '../session';
import { isUnderWay } from '../state';
import { type Claim, createClaim } from './claim';
import type { Mark } from './playerData';
import type { Records } from './records';
import { restore } from './restore';
import { type SavedGame, saveOf, VERSION } from './save';
import { markOf, withRefusals } from './shelf';

/**
 * When the game on the board is written:
 * - `change`: if it has stopped or set off, or has moved while it stands still;
 * - `checkpoint`: also if it has moved while it runs, or if the last attempt failed;
 * - `away`: as for a checkpoint, but as standing still, since it is about to leave the board;
 * - `always`: in any case, as it has changed in some other way.
 */
type Occasion = 'change' | 'checkpoint' | 'away' | 'always';

export interface Saves {
  /** Stores the game on the board. If another tab has taken it, it leaves the board instead. */
  keep(occasion: Occasion): void;
  /** Takes the game on the board out of the storage for good. Says no if another tab had taken it. */
  discard(): boolean;
  /** Brings back the offered game, or else a stored one, if there is one for the rules on the board. */
  bringBack(offered?: SavedGame): void;
  /** Catches up with other tabs. Says whether the game on the board is still this page's to play. */
  follow(): boolean;
  /** How the game on the board stands in the storage, while it is under way. */
  readonly kept: Readonly<Kept> | undefined;
}

interface Kept {
  claim: Claim;
  slot: string;
  /** The moves in its save, once it has one. */
  moves?: number;
  running: boolean;
  /** It came from a save, and has not gone on. */
  isUntouched?: boolean;
  /** Why the last attempt to store it failed. */
  failure?: Error | undefined;
}

/** Games with other players or other fog do not take each other's place. */
export function slotOf({ match, options }: Pick<Session, 'match' | 'options'>): string {
  const players = match.queues.map((_, seat) => {
    const bot = botAt(options.bot, seat);
    return bot ? `bot ${'id' in bot ? bot.id : ''}` : 'person';
  });
  return idOf([match.setupId, players, options.fog || 0]);
}

/** The saves of one player. */
export function createSaves(session: Session, records: Records): Saves {
  const state = session.store.getState;
  const holder = freshId();
  /** The checksums of the stored saves that did not open, with whether they never will. */
  const tried = new Map<string, boolean>();
  /** Those that never will, until the storage is told. */
  const refused: string[] = [];
  /** The save of the `resume` prop, until it is taken away or the player goes on with any game. */
  let offer: SavedGame | undefined;
  let latest: Kept | undefined;

  function kept(): Kept | undefined {
    const { id } = session.match;
    if (!isUnderWay(state().status) || isLooping(session)) return;
    if (latest?.claim.id !== id) {
      latest = { claim: createClaim(records, holder, id), slot: slotOf(session), running: true };
      offer = undefined;
    }
    return latest;
  }

  function write(game: Kept): void {
    const { match, options } = session;
    // They have been told of, and now that another game takes their place, that is enough.
    if (refused.length) records.update(withRefusals(refused.splice(0)));
    const save = saveOf(match);
    game.moves = match.game.tick;
    const isStored = game.claim.store(save && { slot: game.slot, save }, game.moves, game.running);
    const reason = save ? 'storage is full or blocked' : 'it is too long';
    game.failure =
      isStored || !options.storageKey
        ? undefined
        : new SnakeError(`The game cannot be saved: ${reason}`, { field: 'storageKey' });
    refreshRecords(session);
  }

  function keep(occasion: Occasion): void {
    const game = kept();
    if (!game) return;
    const { tick } = session.match.game;
    const running =
      state().status === 'playing' && state().visible && session.attached && occasion !== 'away';
    const hasMoved = tick !== (game.moves ?? 0);
    const isDue =
      running !== game.running ||
      (occasion === 'change' ? hasMoved && !running : hasMoved || game.failure) ||
      (occasion === 'always' && !game.isUntouched);
    if (!isDue || !follow()) return;
    if (occasion !== 'away') game.slot = slotOf(session);
    if (game.isUntouched) offer = undefined;
    game.isUntouched = false;
    game.running = running;
    if (tick || game.moves) write(game);
  }

  /** `orElse` goes on to the next save, once this one has failed. */
  function open(save: SavedGame, reached: number, orElse: (isRefused: boolean) => void): void {
    const claim = createClaim(records, holder, save.id);
    const onRestored = (): void => {
      latest = { claim, slot: slotOf(session), moves: save.moves, running: false, isUntouched: true };
    };
    restore(session, save, reached, onRestored, orElse);
  }

  function openStored(accepts: (mark: Mark | undefined) => boolean): void {
    if (state().status !== 'ready' || session.wait) return;
    const { data } = records.getState();
    const slot = slotOf(session);
    const stored = data.games.find(
      ({ save, ...game }) =>
        game.slot === slot &&
        game.refusedBy !== VERSION &&
        !tried.has(save.checksum) &&
        accepts(markOf(data, save.id)),
    );
    if (!stored) return;
    open(stored.save, 0, (isRefused) => {
      tried.set(stored.save.checksum, isRefused);
      if (isRefused) refused.push(stored.save.checksum);
      openStored(accepts);
    });
  }

  function follow(): boolean {
    const isOurs = kept()?.claim.holds();
    if (isOurs) return true;
    if (isOurs === false) {
      offer = undefined;
      loadGame(session, { notice: 'goneOn' });
    }
    // A game that runs is its own tab's, and one that was put away here stays away.
    openStored((mark) => !mark?.running && mark?.holder !== holder);
    return isOurs === undefined;
  }

  return {
    keep,
    follow,
    discard() {
      const game = kept();
      if (game && !game.claim.holds()) return false;
      if (game?.moves !== undefined) game.claim.remove(session.match.game.tick);
      offer = latest = undefined;
      return true;
    },
    bringBack(offered = offer) {
      offer = session.options.resume && offered;
      // With these props, `nextRules` may give the modes that it lacked.
      tried.forEach((isRefused, checksum) => isRefused || tried.delete(checksum));
      // A tab that has died leaves its game as running.
      const openAnyStored = (): void => openStored(() => true);
      if (!offer || state().status === 'error' || session.wait?.for === 'ghost') return openAnyStored();
      const mark = session.options.storageKey ? markOf(records.getState().data, offer.id) : undefined;
      open(offer, mark?.moves ?? 0, openAnyStored);
    },
    get kept() {
      return kept();
    },
  };
}
