import { drawFreeCell, indexOf, randomFreeCell } from '../state/grid';
import { putItem } from '../state/items';
import { hashText, type RandomSource } from '../state/random';
import type { CellIndex, Game, GameState } from '../state/state';
import { isVersion1 } from '../state/version1';
import { drawKind } from './foodKinds';
import { clearEmptyRooms, findAllowedCell } from './foodPlaces';

/** Each food has sequences of its own, so that nothing in a game, such as a taken cell, shifts the later ones. */
const chanceOf = ({ rules }: Game, what: 'cell' | 'kind', number: number): RandomSource => ({
  random: hashText(`${what} ${number} ${rules.seed}`),
});

/** Where the food of that number, counted from 0, would go on the board as it is. `NOWHERE` if no cell `suits`. */
export function cellOfFood(game: GameState, number: number, suits?: (cell: CellIndex) => boolean): CellIndex {
  const listed = game.rules.foodAt[number];
  if (listed) {
    const cell = indexOf(game, listed);
    if (!game.grid[cell] && (!suits || isVersion1(game) || suits(cell))) return cell;
  }
  return isVersion1(game) ? randomFreeCell(game) : drawFreeCell(game, chanceOf(game, 'cell', number), suits);
}

const PLAIN_FOOD = { points: 1, growth: 1 };

function nextCell(game: GameState): CellIndex {
  if (!game.rooms && !game.hooks.allowsFood.length) return cellOfFood(game, game.placedFood);
  return findAllowedCell(game, (suits) => cellOfFood(game, game.placedFood, suits));
}

export function restock(game: GameState): void {
  const { foods } = game.rules;
  if (game.rooms) clearEmptyRooms(game);
  while (game.missingFood > 0 && game.free) {
    const cell = nextCell(game);
    if (cell < 0) return;
    const kind = foods.length ? drawKind(foods, chanceOf(game, 'kind', game.placedFood)) : PLAIN_FOOD;
    putItem(game, { cell, name: 'food', ...kind });
    game.placedFood++;
    game.missingFood--;
  }
}
