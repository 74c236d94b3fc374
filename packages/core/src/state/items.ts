import { emit } from './events';
import { addToCell, cellOf, ITEM } from './grid';
import type { CellIndex, Game, GameState, Item } from './state';

export const isFood = (item: Item): boolean => item.name === 'food';

const holdsFood = (item: Item): boolean => isFood(item) || !!item.contents;

export const itemAt = (game: Game, cell: CellIndex): Item | undefined =>
  cell >= 0 && game.grid[cell]! & ITEM ? game.itemSlots.get(cell)?.item : undefined;

export function putItem(game: GameState, fields: Omit<Item, 'id'>): Item {
  const item = { ...fields, id: game.nextItemId++ };
  game.itemSlots.set(item.cell, { item, slot: game.items.push(item) - 1 });
  addToCell(game, item.cell, ITEM);
  if (holdsFood(item)) game.foodLeft++;
  emit(game, { type: 'item', cell: cellOf(game, item.cell), name: item.name });
  return item;
}

export function shiftItem(game: GameState, item: Item, cell: CellIndex): void {
  const entry = game.itemSlots.get(item.cell)!;
  game.itemSlots.delete(item.cell);
  game.itemSlots.set(cell, entry);
  addToCell(game, item.cell, -ITEM);
  addToCell(game, cell, ITEM);
  item.cell = cell;
}

/**
 * Replays of restocked games depend on the order of the items. Any other game may have a million, so there the
 * last fills the gap.
 */
function unlist({ items, itemSlots, rules }: GameState, item: Item): void {
  let { slot } = itemSlots.get(item.cell)!;
  if (items[slot] !== item) slot = items.indexOf(item);
  if (rules.restock) items.splice(slot, 1);
  else {
    const last = (items[slot] = items.at(-1)!);
    itemSlots.get(last.cell)!.slot = slot;
    items.pop();
  }
  itemSlots.delete(item.cell);
}

/** A food that is taken away, packed or not, is replaced if the rules restock. */
export function takeItem(game: GameState, item: Item): void {
  unlist(game, item);
  addToCell(game, item.cell, -ITEM);
  if (!holdsFood(item)) return;
  game.foodLeft--;
  if (game.rules.restock) game.missingFood++;
}
