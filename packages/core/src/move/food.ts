import { cellAt } from '../state/body';
import { emit } from '../state/events';
import { addToCell, cellOf, drawFreeCell, indexOf, ITEM, randomFreeCell } from '../state/grid';
import { putItem } from '../state/items';
import { hashText, randomShare, type RandomSource } from '../state/random';
import type { CellIndex, Game, GameState, Item } from '../state/state';
import { isVersion1 } from '../state/version1';
import { allowsFood } from './allowsFood';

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

/** A cell of no room is one where a mode has taken a wall away, and may join any two. */
function isInOccupiedRoom({ rooms, snakes }: Game, cell: CellIndex): boolean {
  if (!rooms?.[cell]) return true;
  return snakes.some((snake) => snake.lives && [rooms[cell], 0].includes(rooms[cellAt(snake, 0)]));
}

/** Where the modes allow no free cell, food comes all the same, or the game could not go on. */
function findCell(game: GameState, draw: (suits: (cell: CellIndex) => boolean) => CellIndex): CellIndex {
  const cell = draw((free) => isInOccupiedRoom(game, free) && allowsFood(game, free));
  return cell >= 0 ? cell : draw((free) => isInOccupiedRoom(game, free));
}

function nextKind(game: Game): Pick<Item, 'kind' | 'points' | 'growth'> {
  const kinds = game.rules.foods.filter(({ weight }) => weight > 0);
  if (!kinds.length) return { points: 1, growth: 1 };
  let left =
    randomShare(chanceOf(game, 'kind', game.placedFood)) * kinds.reduce((sum, { weight }) => sum + weight, 0);
  const drawn = kinds.find(({ weight }) => {
    left -= weight;
    return left < 0;
  });
  // Rounding may leave a trace of the weights over.
  const { name, points, growth } = drawn ?? kinds.at(-1)!;
  return { kind: name, points, growth };
}

/** What lies in a room that its last snake has left goes to where a snake is. */
function clearEmptyRooms(game: GameState): void {
  for (const item of game.items) {
    if (isInOccupiedRoom(game, item.cell)) continue;
    const cell = findCell(game, (suits) => randomFreeCell(game, suits));
    if (cell < 0) return;
    addToCell(game, item.cell, -ITEM);
    addToCell(game, cell, ITEM);
    item.cell = cell;
    emit(game, { type: 'item', cell: cellOf(game, cell), name: item.name });
  }
}

export function restock(game: GameState): void {
  if (game.rooms) clearEmptyRooms(game);
  while (game.missingFood > 0 && game.free) {
    const cell = findCell(game, (suits) => cellOfFood(game, game.placedFood, suits));
    if (cell < 0) return;
    putItem(game, { cell, name: 'food', ...nextKind(game) });
    game.placedFood++;
    game.missingFood--;
  }
}
