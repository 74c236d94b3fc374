import { advance, createGame, type Game, SnakeError } from '@snakekit/core';
import { cloneGame } from '@snakekit/core/board';
import type { Replay } from '@snakekit/core/replay';

/** A recorded game that can be opened at any move. */
interface Timeline {
  /** Plays ahead for about this long, keeping checkpoints, and says whether it has reached the last move. */
  prepare(milliseconds: number): boolean;
  /** A game of the caller's own, after this many moves. */
  at(tick: number): Game;
}

const FIRST_SPACING = 128;
const MOST_BYTES = 32e6;
/** A replay that takes longer than this to play through was not made by playing. */
const LONGEST_PREPARATION_MS = 10_000;
/** The clock is read after any move with events, which may be slow, and after this many without. */
const MOVES_PER_GLANCE = 32;

/** Roughly the memory of a copy. A wall that a mode has built may be listed in that mode's memory too. */
function bytesOf({ grid, snakes, items, wallCount, rules }: Game): number {
  const bodies = snakes.reduce((sum, snake) => sum + 500 + snake.ring.byteLength, 0);
  return 1000 + grid.length + bodies + 150 * items.length + 8 * Math.abs(wallCount - rules.walls.length);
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

  return {
    prepare(milliseconds) {
      const start = performance.now();
      while (scout.tick < turns.length) {
        if (scout.status !== 'playing')
          throw new SnakeError('The replay has moves after the end of its game.');
        const events = advance(scout, turns[scout.tick]);
        if (scout.tick % spacing === 0) keepCheckpoint();
        const glances = events.length || scout.tick % MOVES_PER_GLANCE === 0;
        if (glances && performance.now() - start > milliseconds) break;
      }
      if (scout.tick === turns.length) return true;
      spent += performance.now() - start;
      if (spent > LONGEST_PREPARATION_MS) throw new SnakeError('The replay takes too much work to show.');
      return false;
    },
    at(tick) {
      const game = cloneGame(checkpoints[Math.floor(tick / spacing)]!);
      for (let move = game.tick; move < tick; move++) advance(game, turns[move]);
      return game;
    },
  };
}
