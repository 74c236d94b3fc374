import { advance, SnakeError } from '@snakekit/core';
import { createMatch, type Match } from './match';
import type { GameOptions } from './options';
import { checksumOf, positionOf, type SavedGame, VERSION } from './save';
import { readTurns } from './turnLog';

export function refuseSave(reason: string): never {
  throw new SnakeError(`Cannot resume the saved game: ${reason}`, { field: 'resume' });
}

/** A saved game on its way back to the move where it stopped. */
export interface Restoration {
  readonly match: Match;
  /** Makes one move, and says whether any is left. */
  step(): boolean;
}

/** Makes the next move of the log. */
function repeatMove(match: Match): void {
  const { game, log, turns } = match;
  advance(game, readTurns(log, game.tick, turns));
  match.ghost = match.race?.follow(game.time);
}

/** Throws a `SnakeError` with the reason, unless the save is whole and was made under `setupId`. */
export function openSave(save: SavedGame, options: GameOptions, setupId: string): Restoration {
  if (save.version > VERSION) refuseSave('a newer version of the game saved it');
  if (save.checksum !== checksumOf(save)) refuseSave('it is damaged, or not what save() gave');
  if (save.setup !== setupId) refuseSave('it was played under other rules');
  const { id, moves, turnBased, fog, bestBefore } = save;
  const match: Match = {
    ...createMatch(options, save.seed, save.issued),
    setupId,
    id,
    log: save.turns.split(''),
    botSeats: [...save.botSeats],
    turnBased,
    fog,
    bestBefore,
    restored: true,
    stored: true,
  };
  const { game } = match;
  return {
    match,
    step() {
      if (game.tick < moves && game.status === 'playing') {
        repeatMove(match);
        return true;
      }
      if (positionOf(match) !== save.position) refuseSave('its rules or modes play differently here');
      return false;
    },
  };
}
