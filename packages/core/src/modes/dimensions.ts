import {
  allowsFood,
  BODY,
  cellAt,
  type CellIndex,
  cellOfFood,
  cellsNearHeads,
  emitEvent,
  fade,
  type GameState,
  isFaintAt,
  isFood,
  moveItem,
  NOWHERE,
  removeTile,
  setTile,
  type Snake,
  snakesOf,
} from '../board';
import type { Mode } from '../rules/mode';
import { PLACES_FOOD } from './shared/order';

interface Memory {
  /** The seats that have eaten on this move. */
  crossing: number[];
  /** For each snake, the cells of its present plane that were left faint because a head was near. */
  gaps: Set<CellIndex>[];
  /** Where the food of the other plane lies. */
  farFood: CellIndex;
}

/** Solid turns faint and faint turns solid, but never so near a head that its player could not dodge. */
function changePlane(game: GameState, snake: Snake, memory: Memory): void {
  const near = cellsNearHeads(game);
  const oldGaps = memory.gaps[snake.index];
  const gaps = new Set<CellIndex>();
  fade(game, snake, (index) => {
    const cell = cellAt(snake, index);
    if (!isFaintAt(snake, index) || oldGaps?.has(cell)) return true;
    if (near.has(cell)) gaps.add(cell);
    return near.has(cell);
  });
  memory.gaps[snake.index] = gaps;
  if (snake.lives) emitEvent(game, 'planeChanged', { cell: cellAt(snake, 0), snake });
}

function showFarFood(game: GameState, memory: Memory): void {
  if (memory.farFood >= 0) removeTile(game, memory.farFood, 'farFood');
  memory.farFood = cellOfFood(game, game.placedFood, (cell) => allowsFood(game, cell));
  if (memory.farFood >= 0) setTile(game, { cell: memory.farFood, name: 'farFood' });
}

/** The newest food is the one that was waiting in the other plane, unless something lies on that. */
function bringFarFood(game: GameState, { farFood }: Memory): void {
  const newest = game.items.at(-1);
  if (newest && isFood(newest) && game.grid[farFood] === 0) moveItem(game, newest, farFood);
}

/**
 * The board has two planes, and each meal takes the head to the other. Anyone can cross what is faint, and
 * nothing turns solid within two moves of a head. The next food shows faintly too.
 */
export const dimensions: Mode<Memory> = {
  name: 'dimensions',
  takesOptions: false,
  order: PLACES_FOOD,
  about: {
    title: { en: 'Dimensions', 'zh-Hans': '异次元', 'zh-Hant': '異次元' },
    description: {
      en: 'Each meal takes you to the other plane. You can cross whatever is faint.',
      'zh-Hans': '每吃一口就进入另一个次元，变淡的东西都能穿过。',
      'zh-Hant': '每吃一口就進入另一個次元，變淡的東西都能穿過。',
    },
    group: 'snake',
    sample: {
      rules: {
        width: 7,
        height: 5,
        start: { head: { x: 2, y: 2 }, length: 11, coiled: true },
        foodAt: [
          { x: 5, y: 1 },
          { x: 1, y: 4 },
        ],
      },
      moves: '...U.L.D..',
    },
  },
  things: {
    farFood: {
      meaning: 'floor',
      label: { en: 'Food of the other plane', 'zh-Hans': '另一个次元的食物', 'zh-Hant': '另一個次元的食物' },
      color: 'food',
      motion: 'spin',
      leavesFree: true,
      sprite: [
        { path: 'M12 12h.01', line: 11, color: 'color-mix(in srgb, own 30%, transparent)' },
        {
          path: 'M9 4.6a8 8 0 0 1 6 0M19.4 9a8 8 0 0 1 0 6M15 19.4a8 8 0 0 1-6 0M4.6 15a8 8 0 0 1 0-6',
          line: 1.8,
          color: 'color-mix(in srgb, own 75%, transparent)',
        },
      ],
    },
  },
  events: {
    planeChanged: {
      text: { en: 'The planes change places.', 'zh-Hans': '次元切换了。', 'zh-Hant': '次元切換了。' },
      sound: [
        { from: 200, to: 900, delay: 0.05, wave: 'sine' },
        { from: 900, to: 300, delay: 0.15, wave: 'sine' },
      ],
      burst: 'body',
    },
  },

  setup: () => ({ crossing: [], gaps: [], farFood: NOWHERE }),

  onEat(_game, { seat }, item, { crossing }) {
    if (isFood(item) && !crossing.includes(seat)) crossing.push(seat);
  },

  // Only here is it settled where the heads are: another mode may still move one after a meal.
  update(game, memory) {
    const seats = memory.crossing.splice(0);
    for (const seat of seats) for (const snake of snakesOf(game, seat)) changePlane(game, snake, memory);
    // With no food to come, none waits in the other plane.
    if (!game.rules.restock) return;
    if (seats.length) bringFarFood(game, memory);
    const isCovered = memory.farFood >= 0 && game.grid[memory.farFood]! > BODY;
    if (seats.length || isCovered || !game.tick) showFarFood(game, memory);
  },
};
