import { type Game, type Rules, SnakeError } from '@snakekit/core';
import { cellAt } from '@snakekit/core/board';
import { createMatch, idOf, type Match, repeatMove } from './match';
import type { GameOptions } from './options';
import { MAX_LOGGED_MOVES } from './turnLog';

const VERSION = 1;

/** An unfinished game as plain JSON, for the `resume` prop. Keep it whole: only `moves` and `score` are for reading. */
export interface SavedGame {
  version: number;
  id: string;
  moves: number;
  /** The first seat's. */
  score: number;
  /** Names the rules and the ghost. It holds neither, so the props must give the same again. */
  setup: string;
  seed: number | string;
  /** What `nextRules` gave. */
  issued?: Rules;
  turns: string;
  botSeats: number[];
  turnBased: boolean;
  fog: number;
  bestBefore: number;
  /** Names the position that the turns lead to. */
  position: string;
  checksum: string;
}

/** The order of the fields counts for nothing, as a database may not keep it. */
const checksumOf = (save: Omit<SavedGame, 'checksum'>): string =>
  idOf(
    Object.entries(save)
      .filter(([name]) => name !== 'checksum' && name !== 'issued')
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

const positionOf = ({ game: { snakes, items, status }, rulesId }: { game: Game; rulesId: string }): string =>
  idOf([
    rulesId,
    status,
    snakes.map((snake) => [cellAt(snake, 0), snake.size, snake.score, snake.lives]),
    items.map((item) => item.cell),
  ]);

/** Gives nothing for a game beyond the limit on moves, or one whose modes came from `nextRules`. */
export function saveOf(match: Match): SavedGame | undefined {
  const { game, id, issued, turnBased, fog, bestBefore } = match;
  if (game.tick > MAX_LOGGED_MOVES || issued?.modes?.length) return undefined;
  const save = {
    version: VERSION,
    id,
    moves: game.tick,
    score: game.snakes[0]!.score,
    setup: match.setupId,
    seed: game.rules.seed,
    ...(issued && { issued: JSON.parse(JSON.stringify(issued)) as Rules }),
    turns: match.log.join(''),
    botSeats: [...match.botSeats],
    turnBased,
    fog,
    bestBefore,
    position: positionOf(match),
  };
  return { ...save, checksum: checksumOf(save) };
}

export function refuseSave(reason: string): never {
  throw new SnakeError(`Cannot resume the saved game: ${reason}`, { field: 'resume' });
}

/** A saved game on its way back to the move where it stopped. */
export interface Restoration {
  readonly match: Match;
  /** Makes one move, and says whether any is left. */
  step(): boolean;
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
