// From a save back to its game, by playing its turns again.
import { advance, type Mode, type Rules, SnakeError } from '@snakekit/core';
import { createMatch, type Match } from '../match';
import type { GameOptions } from '../options';
import { lettersOf, readTurns } from '../turnLog';
import { checksumOf, positionOf, type SavedGame, VERSION } from './save';

export function refuseSave(reason: string): never {
  throw new SnakeError(`Cannot resume the saved game: ${reason}`, { field: 'resume' });
}

/** A saved game on its way back to the move where it stopped. */
interface Restoration {
  readonly match: Match;
  /** Makes one move, and says whether any is left. */
  step(): boolean;
}

/** Throws a `SnakeError` with the reason, unless the save is whole and was made under `setupId`. */
export function checkSave(save: SavedGame, setupId: string): void {
  if (save.version > VERSION) refuseSave('a newer version of the game saved it');
  if (save.checksum !== checksumOf(save)) refuseSave('it is damaged, or not what save() gave');
  if (save.setup !== setupId) refuseSave('it was played under other rules');
}

/** The save's `issued` rules with the code of their modes, or nothing if one of those is not `known`. */
export function withModes({ issued }: SavedGame, known: readonly Mode[]): Rules | undefined {
  const modes = issued?.modes?.map(({ name, options }) => {
    const mode = known.find((each) => each.name === name);
    return mode && { ...mode, options };
  });
  return modes?.includes(undefined) ? undefined : { ...issued, modes: modes as Mode[] | undefined };
}

type Past = Pick<Match, 'id' | 'setupId' | 'botSeats' | 'turnBased' | 'fog' | 'bestBefore'>;

/** A match at its start, whose log holds the moves to come. */
function rewound(fresh: Match, past: Past, letters: string): Match {
  const { id, setupId, botSeats, turnBased, fog, bestBefore } = past;
  const log = { text: letters, latest: [] };
  return { ...fresh, id, setupId, botSeats: [...botSeats], turnBased, fog, bestBefore, log };
}

/** Makes the next move of the log, and says whether there was one. */
function repeatMove(match: Match): boolean {
  const { game, log, turns } = match;
  if (game.tick * turns.length >= log.text.length || game.status !== 'playing') return false;
  advance(game, readTurns(log.text, game.tick, turns));
  match.ghost = match.race?.follow(game.time);
  return true;
}

export function openSave(save: SavedGame, options: GameOptions, issued: Rules): Restoration {
  const fresh = createMatch(options, save.seed, save.issued && issued);
  const match = rewound(fresh, { ...save, setupId: save.setup }, save.turns);
  return {
    match,
    step() {
      if (repeatMove(match)) return true;
      if (positionOf(match) !== save.position) refuseSave('its rules or modes play differently here');
      return false;
    },
  };
}

/** The same game, one move earlier. */
export function withoutLastMove(match: Match): Match {
  const fresh = createMatch(match.options, match.game.rules.seed, match.issued);
  const earlier = rewound(fresh, match, lettersOf(match.log).slice(0, -match.turns.length));
  while (repeatMove(earlier));
  return earlier;
}
