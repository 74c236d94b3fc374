import { cellsNearHeads, type Game, type GameState, isFood, type Item, itemAt, removeItem } from '../board';
import type { Mode } from '../rules/mode';
import { isVersion1 } from '../state/version1';
import { workNearHeads } from '../state/work';

function partnerOf(game: Game, item: Item | undefined): Item | undefined {
  if (item?.pair === undefined || !isFood(item)) return;
  return game.items.find((other) => other !== item && other.pair === item.pair && isFood(other));
}

/** A portal that opened under a head's nose would send it off with no warning, so such food waits. */
function readyToPair(game: GameState, singles: Item[]): Item[] {
  if (!game.tick || singles.length < 2 || isVersion1(game)) return singles;
  game.searched += workNearHeads(game);
  const near = cellsNearHeads(game);
  return singles.filter(({ cell }) => !near.has(cell));
}

/** Joins single foods two by two, under the lowest numbers not in use. An odd one out is plain food. */
function pairUp(game: GameState): void {
  const foods = game.items.filter(isFood);
  game.searched += foods.length;
  const members: number[] = [];
  for (const { pair } of foods) if (pair !== undefined) members[pair] = (members[pair] ?? 0) + 1;
  const singles = foods.filter(({ pair }) => pair === undefined || members[pair] === 1);
  for (const single of singles) single.pair = undefined;
  const ready = readyToPair(game, singles);
  for (let pair = 0; ready.length > 1; pair++) {
    if (members[pair] !== 2) for (const food of ready.splice(-2)) food.pair = pair;
  }
}

const isSingle = (item: Item): boolean => isFood(item) && item.pair === undefined;

/**
 * Food comes in pairs; eating one brings the head out of the other. There are `foodCount` pairs. A food is
 * plain while it has no partner, and new food stays plain until no head is within two moves.
 */
export const portals: Mode = {
  name: 'portals',
  takesOptions: false,
  about: {
    title: { en: 'Portals', 'zh-Hans': '传送门', 'zh-Hant': '傳送門' },
    description: {
      en: 'Food comes in pairs. Eat one, and come out of the other.',
      'zh-Hans': '食物成对出现，吃掉一个就从另一个出来。',
      'zh-Hant': '食物成對出現，吃掉一個就從另一個出來。',
    },
    group: 'food',
    sample: { rules: { width: 7, height: 5, seed: 7 }, moves: 'U.L.D.LU..L...D.' },
  },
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
    if (game.events.length || game.items.some(isSingle)) pairUp(game);
  },
};
