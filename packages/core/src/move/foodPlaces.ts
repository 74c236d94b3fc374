// Where food may lie, when walls keep the players apart or a mode has a say.
import { cellAt } from '../state/body';
import { emit } from '../state/events';
import { cellOf, randomFreeCell } from '../state/grid';
import { shiftItem } from '../state/items';
import type { CellIndex, Game, GameState } from '../state/state';
import { allowsFood } from './allowsFood';

/** A cell of no room is one where a mode has taken a wall away, and may join any two. */
function isInOccupiedRoom({ rooms, snakes }: Game, cell: CellIndex): boolean {
  if (!rooms?.[cell]) return true;
  return snakes.some((snake) => snake.lives && [rooms[cell], 0].includes(rooms[cellAt(snake, 0)]));
}

/** Where the modes allow no free cell, food comes all the same, or the game could not go on. */
export function findAllowedCell(
  game: GameState,
  draw: (suits: (cell: CellIndex) => boolean) => CellIndex,
): CellIndex {
  const cell = draw((free) => isInOccupiedRoom(game, free) && allowsFood(game, free));
  return cell >= 0 ? cell : draw((free) => isInOccupiedRoom(game, free));
}

/** What lies in a room that its last snake has left goes to where a snake is. */
export function clearEmptyRooms(game: GameState): void {
  game.searched += game.items.length;
  for (const item of game.items) {
    if (isInOccupiedRoom(game, item.cell)) continue;
    const cell = findAllowedCell(game, (suits) => randomFreeCell(game, suits));
    if (cell < 0) return;
    shiftItem(game, item, cell);
    emit(game, { type: 'item', cell: cellOf(game, cell), name: item.name });
  }
}
