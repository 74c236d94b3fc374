import {
  type CellIndex,
  emitEvent,
  type Game,
  type GameState,
  type Heading,
  isFood,
  type Item,
  type Move,
  neighbor,
  neighborsOf,
  opposite,
  randomBelow,
  removeTile,
  setTile,
  type Tile,
} from '../board';
import type { Layer } from '../rules/appearance';
import type { Mode } from '../rules/mode';
import { SURVEYED } from '../state/work';
import { FOLLOWS_FOOD } from './shared/order';
import { headsOf, isFloor, waysOut } from './shared/places';

/** The names of the tiles, by the side of the food that each guards. */
const GUARDS = ['guardAbove', 'guardRight', 'guardBelow', 'guardLeft'];
const SIDES = [0, 1, 2, 3];
/** The foods eaten before any food has three guards. */
const EASY_MEALS = 5;

interface Guarded {
  readonly foodId: number;
  /** The move on which the guards give up, in case other modes have shut off the open sides. */
  readonly until: number;
  cell: CellIndex;
  sides: Heading[];
}

interface Memory {
  guarded: Guarded[];
  meals: number;
}

const PLATE: Layer[] = [
  { path: 'M6 5.4h12', line: 1.6, color: 'field' },
  { path: 'M2.4 2.4h19.2', line: 4.8, color: 'danger' },
];

/** A guard stops only a head that runs into it, and none that another mode sends onto its cell. */
const admits = (game: Game, { from, heading }: Move, guard: Item | Tile): boolean =>
  heading !== opposite(guard.heading!) || neighbor(game, from, heading) !== guard.cell;

/** A head that comes up to the guard sees it in time, and has room to turn aside. */
function canGuard(game: Game, cell: CellIndex, side: Heading): boolean {
  const approach = neighbor(game, cell, side);
  if (!isFloor(game, approach) || waysOut(game, approach).length < 3) return false;
  return !headsOf(game).some((head) => head === approach || neighborsOf(game, head).includes(approach));
}

/** A head can get to that side, and go on from the food by another. */
function isWayIn(game: Game, cell: CellIndex, side: Heading): boolean {
  const approach = neighbor(game, cell, side);
  return isFloor(game, approach) && waysOut(game, approach).length > 1 && waysOut(game, cell).length > 1;
}

/** Drops guards, the last first, until a way in is open. */
function leavingWayIn(game: Game, cell: CellIndex, sides: readonly Heading[]): Heading[] {
  const kept = [...sides];
  while (kept.length && !SIDES.some((side) => !kept.includes(side) && isWayIn(game, cell, side))) kept.pop();
  return kept;
}

function chooseSides(game: GameState, cell: CellIndex, { meals }: Memory): Heading[] {
  const sides = SIDES.filter((side) => canGuard(game, cell, side));
  const count = meals < EASY_MEALS ? 2 : 2 + randomBelow(game, 2);
  while (sides.length > count) sides.splice(randomBelow(game, sides.length), 1);
  return sides;
}

/** The sides that stay guarded, now that the food may have moved or walls may have come. */
function fairSides(game: Game, food: Item, { cell, sides, until }: Guarded): Heading[] {
  if (game.tick >= until) return [];
  const safe = food.cell === cell ? sides : sides.filter((side) => canGuard(game, food.cell, side));
  return leavingWayIn(game, food.cell, safe);
}

function lower(game: GameState, { cell, sides }: Guarded): void {
  for (const side of sides) removeTile(game, cell, GUARDS[side]!);
}

function raise(game: GameState, { cell, sides }: Guarded): void {
  for (const side of sides) setTile(game, { cell, name: GUARDS[side]!, heading: side });
}

function guardEachFood(game: GameState, memory: Memory): void {
  const before = new Map(memory.guarded.map((guarded) => [guarded.foodId, guarded]));
  const changed: Guarded[] = [];
  memory.guarded = game.items.filter(isFood).map((food) => {
    const { id: foodId, cell } = food;
    const old = before.get(foodId);
    const wanted = old ?? {
      foodId,
      cell,
      until: game.tick + game.room,
      sides: chooseSides(game, cell, memory),
    };
    const sides = fairSides(game, food, wanted);
    if (old?.cell === cell && old.sides.length === sides.length) {
      before.delete(foodId);
      return old;
    }
    const guarded = { ...wanted, cell, sides };
    changed.push(guarded);
    return guarded;
  });
  game.searched += SURVEYED * (memory.guarded.length + 4 * changed.length);
  // One food may have moved to where another was, so all the old guards go before a new one comes.
  for (const stale of before.values()) lower(game, stale);
  for (const guarded of changed) raise(game, guarded);
}

function isAnyOutOfDate(game: GameState, { guarded }: Memory): boolean {
  game.searched += 1 + guarded.length / 2;
  const foods = game.items.filter(isFood);
  return guarded.some(({ foodId, cell, sides, until }, index) => {
    if (!sides.length) return false;
    // The two lists are in the same order until a food goes.
    const food = foods[index]?.id === foodId ? foods[index] : foods.find(({ id }) => id === foodId);
    return game.tick >= until || food?.cell !== cell;
  });
}

/**
 * A food is guarded on some sides, and can be eaten only from the others. It has two guards, and from the
 * sixth food on sometimes three. A guard stands only where a head can turn aside from it.
 */
export const shields: Mode<Memory> = {
  name: 'shields',
  takesOptions: false,
  order: FOLLOWS_FOOD,
  about: {
    title: { en: 'Shields', 'zh-Hans': '盾牌', 'zh-Hant': '盾牌' },
    description: {
      en: 'Food is shielded on some sides. Eat it from an open one.',
      'zh-Hans': '食物有几面被盾牌挡住，要从敞开的一面吃。',
      'zh-Hant': '食物有幾面被盾牌擋住，要從敞開的一面吃。',
    },
    group: 'food',
    sample: {
      rules: { width: 7, height: 5, seed: 16, foodAt: [{ x: 5, y: 2 }] },
      moves: '..DRU.RUL.D..L..DR..',
    },
  },
  things: {
    guardAbove: {
      meaning: 'obstacle',
      label: { en: 'Shield on top', 'zh-Hans': '上方的盾牌', 'zh-Hant': '上方的盾牌' },
      sprite: PLATE,
      above: true,
      leavesFree: true,
      admits,
    },
    guardRight: {
      meaning: 'obstacle',
      label: { en: 'Shield on the right', 'zh-Hans': '右侧的盾牌', 'zh-Hant': '右側的盾牌' },
      sprite: PLATE,
      above: true,
      leavesFree: true,
      admits,
    },
    guardBelow: {
      meaning: 'obstacle',
      label: { en: 'Shield underneath', 'zh-Hans': '下方的盾牌', 'zh-Hant': '下方的盾牌' },
      sprite: PLATE,
      above: true,
      leavesFree: true,
      admits,
    },
    guardLeft: {
      meaning: 'obstacle',
      label: { en: 'Shield on the left', 'zh-Hans': '左侧的盾牌', 'zh-Hant': '左側的盾牌' },
      sprite: PLATE,
      above: true,
      leavesFree: true,
      admits,
    },
  },
  events: {
    guardsFell: {
      sound: [
        { from: 740, to: 700, delay: 0.08, wave: 'square' },
        { from: 554, to: 520, delay: 0.15, wave: 'square' },
      ],
      burst: 'danger',
    },
  },

  setup: () => ({ guarded: [], meals: 0 }),

  onEat(game, snake, item, memory) {
    if (!isFood(item)) return;
    memory.meals++;
    const wasGuarded = memory.guarded.some(({ foodId, sides }) => foodId === item.id && sides.length);
    if (wasGuarded) emitEvent(game, 'guardsFell', { cell: item.cell, snake });
  },

  update(game, memory) {
    const hasNews = game.events.some(({ type }) => type !== 'tile' && type !== 'mode');
    if (hasNews || isAnyOutOfDate(game, memory)) guardEachFood(game, memory);
  },
};
