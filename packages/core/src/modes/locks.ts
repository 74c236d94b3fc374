import {
  addItem,
  type CellIndex,
  cellsNearHeads,
  emitEvent,
  type Game,
  type GameState,
  isFood,
  type Item,
  moveItem,
  packFood,
  removeItem,
  unpackFood,
} from '../board';
import type { Mode } from '../rules/mode';
import { distanceBetween } from './shared/geometry';
import { LOCKS_FOOD } from './shared/order';
import { cellToFetchFrom, isNearStart, standsInTheOpen } from './shared/places';

/** The food is never a surprise under the nose of the snake that fetched its key. */
const LEAST_KEY_DISTANCE = 3;

interface Food extends Item {
  wasLocked?: boolean;
}

interface Lock extends Item {
  keyId?: number;
  opensAt?: number;
}

const isLock = (item: Item): boolean => item.name === 'lock';
const isKey = (item: Item): boolean => item.name === 'key';

/** The numbers that no item has as its pair, lowest first. */
function* freePairs({ items }: Game): Generator<number, never> {
  const taken = new Set(items.map(({ pair }) => pair));
  for (let pair = 0; ; pair++) if (!taken.has(pair)) yield pair;
}

/** A lock stops a head, so the food first moves to where that is fair. Without such a place, it stays plain. */
function lockUp(game: GameState, food: Food, pairs: Iterator<number, never>): void {
  food.wasLocked = true;
  const takesLock = (cell: CellIndex): boolean => standsInTheOpen(game, cell) && !isNearStart(game, cell);
  const canStay = takesLock(food.cell) && !cellsNearHeads(game).has(food.cell);
  const place = canStay ? food.cell : cellToFetchFrom(game, takesLock);
  if (place < 0) return;
  const cell = cellToFetchFrom(game, (spot) => distanceBetween(game, spot, place) >= LEAST_KEY_DISTANCE);
  if (cell < 0) return;

  const isOneOfSeveral = game.items.some((item) => item !== food && (isFood(item) || isLock(item)));
  const pair = isOneOfSeveral ? pairs.next().value : undefined;
  moveItem(game, food, place);
  const lock: Lock = packFood(game, food, 'lock');
  lock.pair = pair;
  lock.keyId = addItem(game, { cell, name: 'key', points: 0, growth: 0, pair }).id;
  lock.opensAt = game.tick + game.room;
}

function open(game: GameState, lock: Lock): void {
  const key = game.items.find(({ id }) => id === lock.keyId);
  if (key) removeItem(game, key);
  emitEvent(game, 'lockOpened', { cell: unpackFood(game, lock).cell });
}

/** Opens the locks whose keys have gone, and takes away the keys whose locks have. */
function matchKeys(game: GameState): void {
  const locks: Lock[] = game.items.filter(isLock);
  const keys = new Map(game.items.filter(isKey).map((key) => [key.id, key]));
  for (const lock of locks) if (!keys.delete(lock.keyId!)) open(game, lock);
  for (const spare of keys.values()) removeItem(game, spare);
}

/**
 * Food lies in a locked block. Eating its key opens it. Where there are several, each key has the mark of its
 * lock. A lock stands only where all eight cells round it are floor; with no such cell, food stays plain. In a
 * snapshot, a lock is among the `items`.
 */
export const locks: Mode = {
  name: 'locks',
  takesOptions: false,
  order: LOCKS_FOOD,
  about: {
    title: { en: 'Locks', 'zh-Hans': '锁与钥匙', 'zh-Hant': '鎖與鑰匙' },
    description: {
      en: 'Food is locked in a solid block. Fetch the key first.',
      'zh-Hans': '食物锁在方块里，先拿到钥匙才能打开。',
      'zh-Hant': '食物鎖在方塊裡，先拿到鑰匙才能打開。',
    },
    group: 'food',
    sample: { rules: { width: 7, height: 5, seed: 5 }, moves: 'U.R...DL.D..LUL.UR' },
  },
  things: {
    lock: {
      meaning: 'obstacle',
      label: { en: 'Lock', 'zh-Hans': '锁', 'zh-Hant': '鎖' },
      // Among the walls of a level it must still stand out.
      color: 'color-mix(in srgb, prize 60%, wall)',
      sprite: [
        { path: 'M3.5 3.5h17v17h-17Z', line: 6 },
        { path: 'M3 3h18v18H3Z' },
        { path: 'M8.5 11V8a3.5 3.5 0 0 1 7 0v3', line: 2.4, color: 'field' },
        { path: 'M5.5 10.5h13v10h-13Z', color: 'field' },
        { path: 'M12 15.5h.01', line: 6, color: 'food' },
      ],
    },
    key: {
      meaning: 'wanted',
      label: { en: 'Key', 'zh-Hans': '钥匙', 'zh-Hant': '鑰匙' },
      color: 'prize',
      motion: 'beat',
      sprite: [{ path: 'M7.5 12.5a4.2 4.2 0 1 0 .01 0M10.8 13.2 20 4M15.5 8.5l3 3M19 5l2.5 2.5', line: 3.2 }],
      sound: [
        { from: 1568, wave: 'sine' },
        { from: 2093, delay: 0.06, wave: 'sine' },
      ],
    },
  },
  events: {
    lockOpened: {
      text: { en: 'The lock opens.', 'zh-Hans': '锁打开了。', 'zh-Hant': '鎖打開了。' },
      sound: [{ from: 240, to: 480, delay: 0.14, wave: 'square' }],
      burst: 'prize',
    },
  },

  update(game) {
    // Other modes can put a key out of reach, so in the end a lock opens anyway.
    const overdue = game.items.find((item: Lock) => isLock(item) && game.tick >= item.opensAt!);
    if (overdue) open(game, overdue);
    // Items come and go only on moves with events.
    if (!game.events.length) return;
    matchKeys(game);
    const pairs = freePairs(game);
    for (const food of game.items.filter(isFood) as Food[]) if (!food.wasLocked) lockUp(game, food, pairs);
  },
};
