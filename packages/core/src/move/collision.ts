import { lengthOf } from '../state/body';
import type { CrashCause } from '../state/events';
import { itemAt } from '../state/items';
import type { Game, GameState } from '../state/state';
import { isSpared } from './crash';
import { hasSolidTailOn, isSolid, type Move } from './lookAhead';

const leavesTail = (game: Game, { snake, to }: Move): boolean => !snake.coil && !itemAt(game, to)?.growth;

/** What stops a move, given that all of `moves` are made at once. */
function obstacle(game: Game, move: Move, moves: readonly Move[]): CrashCause | undefined {
  const { snake, from, to, stop } = move;
  if (stop && stop !== 'body') return stop;
  const isOccupied = game.grid[to]! > 0;
  let leaving = 0;
  for (const other of moves) {
    if (other.snake.waiting) continue;
    const meets = other !== move && other.to === to && !other.stoppedBy;
    const swaps = other !== move && other.from === to && other.to === from;
    if ((meets || swaps) && lengthOf(snake) <= lengthOf(other.snake)) return 'head';
    if (swaps || (isOccupied && hasSolidTailOn(other.snake, to) && leavesTail(game, other))) leaving++;
  }
  if (isOccupied && isSolid(game, to, leaving, move)) return 'body';
}

/**
 * Notes what stops each snake, and says whether any will crash. One that a mode spares waits, and keeps its
 * tail where it is, which may block another in turn.
 */
export function findCrashes(game: GameState, moves: readonly Move[]): boolean {
  let crashes = false;
  for (const move of moves) {
    const { snake } = move;
    if (snake.waiting) continue;
    snake.blocked = obstacle(game, move, moves);
    snake.blockedBy = move.stoppedBy;
    if (snake.blocked) crashes = true;
  }
  if (!crashes) return false;

  const spared = moves.filter(({ snake }) => snake.blocked && !snake.waiting && isSpared(game, snake));
  for (const { snake } of spared) snake.waiting = true;
  return !spared.length || findCrashes(game, moves);
}
