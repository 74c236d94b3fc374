import { flood } from '../state/flood';
import { addToCell, BODY, SEALED } from '../state/grid';
import type { CellIndex, GameState } from '../state/state';
import { isVersion1 } from '../state/version1';

/** Seals all the floor, and gives it room by room. */
function sealAll(game: GameState): CellIndex[][] {
  const seal = (cell: CellIndex): boolean => {
    const isNew = game.grid[cell]! <= BODY;
    if (isNew) addToCell(game, cell, SEALED);
    return isNew;
  };
  const rooms: CellIndex[][] = [];
  for (let first = 0; first < game.grid.length; first++) {
    if (seal(first)) rooms.push(flood(game, [first], seal));
  }
  return rooms;
}

/**
 * Seals the floor that no snake can get to, so that it gets no food and a win does not need it, and numbers the
 * rooms that stay open. While there is no snake yet, the largest does.
 */
export function findRooms(game: GameState): void {
  const { grid } = game;
  const rooms = sealAll(game);
  const open = game.snakes.length
    ? rooms.filter((room) => room.some((cell) => grid[cell]! & BODY))
    : rooms.sort((a, b) => b.length - a.length).slice(0, 1);
  if (open.length > 1 && !isVersion1(game)) game.rooms = new Uint8Array(grid.length);
  game.room = 0;
  open.forEach((room, index) => {
    game.room += room.length;
    for (const cell of room) {
      addToCell(game, cell, -SEALED);
      if (game.rooms) game.rooms[cell] = index + 1;
    }
  });
}
