import { emit } from './events';
import { addToCell, cellOf, ITEM } from './grid';
import type { CellIndex, Game, GameState, Item } from './state';

export const isFood = (item: Item): boolean => item.name === 'food';

export function itemAt(game: Game, cell: CellIndex): Item | undefined {
  if (cell < 0 || !(game.grid[cell]! & ITEM)) return;
  for (const item of game.items) if (item.cell === cell) return item;
}

export function putItem(game: GameState, fields: Omit<Item, 'id'>): Item {
  const item = { ...fields, id: game.nextItemId++ };
  game.items.push(item);
  addToCell(game, item.cell, ITEM);
  emit(game, { type: 'item', cell: cellOf(game, item.cell), name: item.name });
  return item;
}

/** A food that is taken away, packed or not, is replaced. */
export function takeItem(game: GameState, item: Item): void {
  game.items.splice(game.items.indexOf(item), 1);
  addToCell(game, item.cell, -ITEM);
  if (isFood(item) || item.contents) game.missingFood++;
}
