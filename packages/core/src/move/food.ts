import { refuse } from '../rules/error';
import type { FoodKind } from '../rules/rules';
import { BODY, drawFreeCell, indexOf, randomFreeCell } from '../state/grid';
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

/**
 * Where the food of that number, counted from 0, would go on the board as it is. `NOWHERE` if no cell `suits`.
 * The next food is number `game.placedFood`.
 */
export function cellOfFood(game: GameState, number: number, suits?: (cell: CellIndex) => boolean): CellIndex {
  const listed = game.rules.foodAt[number];
  if (listed) {
    const cell = indexOf(game, listed);
    if (!game.grid[cell] && (!suits || isVersion1(game) || suits(cell))) return cell;
  }
  return isVersion1(game) ? randomFreeCell(game) : drawFreeCell(game, chanceOf(game, 'cell', number), suits);
}

function nextCell(game: GameState): CellIndex {
  if (!game.rooms && !game.hooks.allowsFood.length) return cellOfFood(game, game.placedFood);
  return findAllowedCell(game, (suits) => cellOfFood(game, game.placedFood, suits));
}

function putNextFood(game: GameState, cell: CellIndex): void {
  const { foods, foodAt } = game.rules;
  const number = game.placedFood++;
  const listed = foodAt[number];
  const {
    name: kind,
    points = 1,
    growth = 1,
  }: Partial<FoodKind> = foods.length
    ? (foods.find(({ name }) => name === listed?.kind) ?? drawKind(foods, chanceOf(game, 'kind', number)))
    : {};
  putItem(game, { cell, name: 'food', kind, label: listed?.label, points, growth });
}

export function restock(game: GameState): void {
  if (game.rooms) clearEmptyRooms(game);
  for (; game.missingFood > 0 && game.free; game.missingFood--) {
    const cell = nextCell(game);
    if (cell < 0) return;
    putNextFood(game, cell);
  }
}

/** Puts down all the food of a game that does not restock. What lies under a snake shows once that has moved on. */
export function layOutFood(game: GameState): void {
  game.rules.foodAt.forEach((food, index) => {
    const cell = indexOf(game, food);
    if (game.grid[cell]! > BODY)
      refuse(`rules.foodAt[${index}]`, 'on floor of its own that a snake can reach', food);
    putNextFood(game, cell);
  });
}
