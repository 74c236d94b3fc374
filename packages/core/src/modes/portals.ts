import { type Game, isFood, type Item, itemAt, removeItem } from '../board';
import type { Mode } from '../rules/mode';

function partnerOf(game: Game, item: Item | undefined): Item | undefined {
  if (item?.pair === undefined || !isFood(item)) return;
  return game.items.find((other) => other !== item && other.pair === item.pair && isFood(other));
}

/** Joins single foods two by two, under the lowest numbers not in use. An odd one out is plain food. */
function pairUp(foods: readonly Item[]): void {
  const members: number[] = [];
  for (const { pair } of foods) if (pair !== undefined) members[pair] = (members[pair] ?? 0) + 1;
  const singles = foods.filter(({ pair }) => pair === undefined || members[pair] === 1);
  for (let pair = 0; singles.length > 1; pair++) {
    if (members[pair] !== 2) singles.pop()!.pair = singles.pop()!.pair = pair;
  }
  for (const single of singles) single.pair = undefined;
}

/** Food comes in pairs; eating one brings the head out of the other. */
export const portals: Mode = {
  name: 'portals',
  setup(game) {
    game.missingFood *= 2;
  },
  route: (game, target) => partnerOf(game, itemAt(game, target))?.cell ?? target,
  onEat(game, _snake, item) {
    const entrance = partnerOf(game, item);
    if (entrance) removeItem(game, entrance);
  },
  update(game) {
    // Food comes and goes only on moves with events.
    if (game.events.length) pairUp(game.items.filter(isFood));
  },
};
