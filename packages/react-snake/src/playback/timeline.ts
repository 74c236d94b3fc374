import { advance, createGame, type Game, SnakeError } from '@snakekit/core';
import { cloneGame } from '@snakekit/core/board';
import type { Replay } from '@snakekit/core/replay';
import { browserClock } from '../page/clock';
import { workFor } from '../runtime/time/workFor';

/** A recorded game that can be opened at any move. */
interface Timeline {
  /** Plays ahead for about this long, keeping checkpoints, and says whether it has reached the last move. */
  prepare(milliseconds: number): boolean;
  /** The game on its last move, once `prepare` has reached that. */
  readonly end: Game;
  /** A game of the caller's own, at the last checkpoint up to this move. */
  before(tick: number): Game;
  /** Plays a game on towards a move for about this long, and says whether it is there. */
  playTo(game: Game, tick: number, milliseconds: number): boolean;
}

const FIRST_SPACING = 128;
const MOST_BYTES = 32e6;
/** A replay that takes longer than this to play through was not made by playing. */
const LONGEST_PREPARATION_MS = 10_000;

/** Roughly the memory of a copy. A wall that a mode has built may be listed in that mode's memory too. */
function bytesOf({ grid, snakes, items, tiles, wallCount, rules }: Game): number {
  const bodies = snakes.reduce((sum, snake) => sum + 500 + snake.ring.byteLength, 0);
  const things = 150 * (items.length + tiles.size);
  return 1000 + grid.length + bodies + things + 8 * Math.abs(wallCount - rules.walls.length);
}

export function createTimeline({ rules, turns }: Replay): Timeline {
  const scout = createGame(rules);
  let checkpoints = [cloneGame(scout)];
  let spacing = FIRST_SPACING;
  let bytes = 0;
  let spent = 0;

  function keepCheckpoint(): void {
    checkpoints.push(cloneGame(scout));
    bytes += bytesOf(scout);
    if (bytes <= MOST_BYTES) return;
    spacing *= 2;
    checkpoints = checkpoints.filter(({ tick }) => tick % spacing === 0);
    bytes = checkpoints.reduce((sum, game) => sum + bytesOf(game), 0);
  }

  function scoutOneMove(): boolean {
    if (scout.tick === turns.length) return false;
    if (scout.status !== 'playing') throw new SnakeError('The replay has moves after the end of its game.');
    advance(scout, turns[scout.tick]);
    if (scout.tick % spacing === 0) keepCheckpoint();
    return true;
  }

  return {
    prepare(milliseconds) {
      const start = browserClock.now();
      if (workFor(browserClock, milliseconds, scoutOneMove)) return true;
      spent += browserClock.now() - start;
      if (spent > LONGEST_PREPARATION_MS) throw new SnakeError('The replay takes too much work to show.');
      return false;
    },
    end: scout,
    before: (tick) => cloneGame(checkpoints[Math.floor(tick / spacing)]!),
    playTo: (game, tick, milliseconds) =>
      workFor(browserClock, milliseconds, () => {
        if (game.tick < tick) advance(game, turns[game.tick]);
        return game.tick < tick;
      }),
  };
}
