import { refuse } from '../rules/error';
import { emit } from '../state/events';
import { addToCell, BODY, BRITTLE, cellOf, ITEM, PORTAL, SEALED, WALL } from '../state/grid';
import type { CellIndex, Game, GameState } from '../state/state';
import { checkCell, checkFreeCell } from './guards';

const wallOn = ({ grid }: Game, cell: CellIndex): number => grid[cell]! & (WALL | BRITTLE);

/** Whether a cell is beyond a solid edge or holds a wall that will not go again. */
export const isWalledUp = (game: Game, cell: CellIndex): boolean => cell < 0 || wallOn(game, cell) === WALL;

function checkWall(game: Game, cell: CellIndex, wall: number): void {
  checkCell(game, cell, 'setWall: cell');
  if (![0, WALL, WALL | BRITTLE].includes(wall)) refuse('setWall: kind', 'WALL, WALL | BRITTLE or 0', wall);
  if (wall && game.grid[cell]! & (ITEM | PORTAL)) refuse('setWall: cell', 'clear of items and portals', cell);
  if (wall === WALL && game.grid[cell]! & BODY)
    refuse('setWall: cell', 'clear of snakes, unless BRITTLE', cell);
}

/**
 * Builds a wall for good (`WALL`) or for a while (`WALL | BRITTLE`), or takes one away (0). No wall goes on an
 * item or a portal. A brittle one may lie under a body, and does not keep a snake from its start.
 */
export function setWall(game: GameState, cell: CellIndex, wall: number): void {
  checkWall(game, cell, wall);
  const before = wallOn(game, cell);
  if (wall === before) return;
  addToCell(game, cell, wall - before);
  if (!before) game.wallCount++;
  if (!wall) game.wallCount--;
  // A sealed cell is no part of the room, with a wall or without.
  if (!(game.grid[cell]! & SEALED)) {
    if (before === WALL) game.room++;
    if (wall === WALL) game.room--;
  }
  emit(game, { type: 'wall', cell: cellOf(game, cell) });
}

/** Gives up a free cell for good: it gets no food, and a win does not need it. */
export function seal(game: GameState, cell: CellIndex): void {
  checkFreeCell(game, cell, 'seal: cell');
  addToCell(game, cell, SEALED);
  game.room--;
}
