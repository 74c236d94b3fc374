import { emit } from './events';
import { addToCell, cellOf, indexOf, ITEM, randomFreeCell } from './grid';
import type { CellIndex, Game, GameState, Item } from './state';

export const isFood = (item: Item): boolean => item.name === 'food';

export function itemAt(game: Game, cell: CellIndex): Item | undefined {
  if (cell < 0 || !(game.grid[cell]! & ITEM)) return;
  for (const item of game.items) if (item.cell === cell) return item;
}

/** Puts an item on its cell, which must be free. */
export function addItem(game: GameState, fields: Omit<Item, 'id'>): Item {
  const item = { ...fields, id: game.nextItemId++ };
  game.items.push(item);
  addToCell(game, item.cell, ITEM);
  emit(game, { type: 'item', cell: cellOf(game, item.cell), name: item.name });
  return item;
}

/** A food that is taken away is replaced like one that is eaten. */
export function removeItem(game: GameState, item: Item): void {
  game.items.splice(game.items.indexOf(item), 1);
  addToCell(game, item.cell, -ITEM);
  if (isFood(item)) game.missingFood++;
}

export function restock(game: GameState): void {
  for (; game.missingFood > 0 && game.free; game.missingFood--) {
    const listed = game.rules.foodAt[game.placedFood++];
    const cell = listed && !game.grid[indexOf(game, listed)] ? indexOf(game, listed) : randomFreeCell(game);
    addItem(game, { cell, name: 'food', points: 1, growth: 1 });
  }
}
