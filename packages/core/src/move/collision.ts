import { cellAt, lengthOf } from '../state/body';
import type { Heading } from '../state/direction';
import type { CrashCause } from '../state/events';
import { itemAt } from '../state/items';
import { BODY, neighbor, WALL } from '../state/grid';
import type { CellIndex, Game, GameState, Snake } from '../state/state';

/** The cell that a move from `cell` ends on, once the modes have had their say. */
export function destination(game: Game, cell: CellIndex, heading: Heading): CellIndex {
  let target = neighbor(game, cell, heading);
  const { modes } = game.rules;
  for (let index = 0; index < modes.length && target >= 0; index++) {
    target = modes[index]!.route?.(game, target) ?? target;
  }
  return target;
}

/** Whether a mode lets a head cross a body on this cell. */
export function isHole(game: Game, cell: CellIndex): boolean {
  for (const mode of game.rules.modes) if (mode.isHole?.(game, cell)) return true;
  return false;
}

/** Whether that many segments block a cell. A hole is full before its count outgrows the cell's bits. */
export const isSolid = (game: Game, cell: CellIndex, bodies: number): boolean =>
  bodies > 0 && !(bodies < BODY - 1 && isHole(game, cell));

const leavesTail = (game: Game, snake: Snake): boolean => !snake.coil && !itemAt(game, snake.target)?.growth;

/** What stops a snake on its way to its target, given that all the snakes move at once. */
function obstacle(game: Game, snake: Snake): CrashCause | undefined {
  const { target } = snake;
  if (target < 0) return 'edge';
  const content = game.grid[target]!;
  if (content & WALL) return 'wall';
  let bodies = content & BODY;

  for (const other of game.snakes) {
    const meets = other !== snake && other.target === target;
    if (!(meets || bodies) || !other.lives || other.waiting) continue;
    const swaps = other !== snake && cellAt(other, 0) === target && other.target === cellAt(snake, 0);
    if ((meets || swaps) && lengthOf(snake) <= lengthOf(other)) return 'head';
    if (swaps || (cellAt(other, other.size - 1) === target && leavesTail(game, other))) bodies--;
  }
  if (isSolid(game, target, bodies)) return 'body';
}

/** Notes what stops each snake that is on the move, and says whether any is stopped. */
export function findBlocked(game: GameState): boolean {
  let found = false;
  for (const snake of game.snakes) {
    if (snake.lives && !snake.waiting && (snake.blocked = obstacle(game, snake))) found = true;
  }
  return found;
}

/** Makes blocked snakes wait. Each keeps its tail where it is, which may block another in turn. */
export function holdBlocked(game: GameState): void {
  do for (const snake of game.snakes) snake.waiting = !!snake.blocked;
  while (findBlocked(game));
}
