import { checkShortText } from '../rules/checkFoods';
import { refuse } from '../rules/error';
import { isFood, putItem, shiftItem, takeItem } from '../state/items';
import type { CellIndex, GameState, Item } from '../state/state';
import { checkCount, checkFreeCell, checkItem, checkName } from './guards';

/** Puts an item on its cell, which must be free. */
export function addItem(game: GameState, fields: Omit<Item, 'id'>): Item {
  checkFreeCell(game, fields?.cell, 'addItem: cell');
  checkName(fields.name, 'addItem: name');
  if (!Number.isFinite(fields.points)) refuse('addItem: points', 'a finite number', fields.points);
  checkCount(fields.growth, 'addItem: growth');
  if (fields.label !== undefined) checkShortText(fields.label, 'addItem: label');
  return putItem(game, fields);
}

/** A food that is taken away is replaced like one that is eaten. */
export function removeItem(game: GameState, item: Item): void {
  checkItem(game, item, 'removeItem: item');
  takeItem(game, item);
}

/** Moves an item to a free cell. */
export function moveItem(game: GameState, item: Item, cell: CellIndex): void {
  checkItem(game, item, 'moveItem: item');
  if (cell !== item.cell) checkFreeCell(game, cell, 'moveItem: cell');
  shiftItem(game, item, cell);
}

/** One item takes the place of another, and no food goes missing. */
function exchange(game: GameState, item: Item, fields: Omit<Item, 'id' | 'cell'>): Item {
  const { missingFood } = game;
  takeItem(game, item);
  game.missingFood = missingFood;
  return putItem(game, { ...fields, cell: item.cell });
}

/** Hides a food in an item of that name, on the same cell. No other food comes until that item is gone. */
export function packFood(game: GameState, food: Item, name: string): Item {
  checkItem(game, food, 'packFood: food');
  checkName(name, 'packFood: name');
  if (!isFood(food)) refuse('packFood: food', 'a food', food.name);
  const contents = { ...food, pair: undefined };
  return exchange(game, food, { name, label: food.label, points: 0, growth: 0, contents });
}

/** Turns an item that `packFood` made back into its food. */
export function unpackFood(game: GameState, item: Item): Item {
  checkItem(game, item, 'unpackFood: item');
  return exchange(game, item, item.contents ?? refuse('unpackFood: item', 'one from packFood', item.name));
}
