import {
  allowsFood,
  cellAt,
  type CellIndex,
  emitEvent,
  type Game,
  type GameState,
  type Heading,
  isFood,
  type Item,
  moveItem,
  neighbor,
  removeTile,
  setTile,
  type Snake,
} from '../board';
import { whole } from '../rules/check';
import type { Mode } from '../rules/mode';
import { SURVEYED } from '../state/work';
import { distanceBetween, offsetBetween } from './shared/geometry';
import { readOptions } from './shared/options';
import { AFTER_MOST } from './shared/order';

/** This near a head, food takes two steps a move, so that it gets in front and does not orbit. */
const SNAP_WITHIN = 2;

const HORSESHOE =
  'M2.5 7.5h6V13a3.5 3.5 0 0 0 7 0V7.5h6V13a9.5 9.5 0 0 1-19 0ZM2.5 1.8h6V6h-6ZM15.5 1.8h6V6h-6Z';

interface Options {
  /** The distance from which a head draws food, 2 to 20. Default 4. */
  reach?: number;
}

interface Memory {
  readonly reach: number;
  /** The cells that food has left on this move. */
  wakes: CellIndex[];
}

interface Food extends Item {
  isDrawn?: boolean;
}

/** The nearest head within reach. Between two players who are equally near, food stays where it is. */
function attractor(game: Game, food: Item, reach: number): Snake | undefined {
  let nearest: Snake | undefined;
  let least = reach + 1;
  for (const snake of game.snakes) {
    const distance = snake.lives ? distanceBetween(game, food.cell, cellAt(snake, 0)) : Infinity;
    if (distance < least) [nearest, least] = [snake, distance];
    else if (distance === least && snake.seat !== nearest?.seat) nearest = undefined;
  }
  return nearest;
}

/** The ways from a food to the cell ahead of a head. Getting into the snake's lane comes first. */
function waysToMouth(game: Game, food: Item, snake: Snake): Heading[] {
  const head = cellAt(snake, 0);
  const ahead = neighbor(game, head, snake.heading);
  const { x, y } = offsetBetween(game, food.cell, ahead < 0 ? head : ahead);
  const across = x ? [x > 0 ? 1 : 3] : [];
  const upright = y ? [y > 0 ? 2 : 0] : [];
  return snake.heading % 2 ? [...upright, ...across] : [...across, ...upright];
}

function pull(game: GameState, food: Item, snake: Snake, { wakes }: Memory): void {
  game.searched += SURVEYED;
  for (const heading of waysToMouth(game, food, snake)) {
    const cell = neighbor(game, food.cell, heading);
    if (game.grid[cell] !== 0 || !allowsFood(game, cell)) continue;
    wakes.push(food.cell);
    setTile(game, { cell: food.cell, name: 'wake', heading });
    return moveItem(game, food, cell);
  }
}

/** Food is drawn towards a head that comes near. Between two players who are equally near, it stays put. */
export const magnet: Mode<Memory, Options> = {
  name: 'magnet',
  // It has the last word on where food lies.
  order: AFTER_MOST,
  conflicts: {
    portals: {
      en: 'food that jumps into your mouth would send you across the board with no warning',
      'zh-Hans': '食物自己跳进嘴里，会毫无预兆地把你传送走',
      'zh-Hant': '食物自己跳進嘴裡，會毫無預兆地把你傳送走',
    },
  },
  about: {
    title: { en: 'Magnet', 'zh-Hans': '磁铁', 'zh-Hant': '磁鐵' },
    description: {
      en: 'Come near, and the food flies to your mouth.',
      'zh-Hans': '只要靠近，食物就会飞到你嘴边。',
      'zh-Hant': '只要靠近，食物就會飛到你嘴邊。',
    },
    group: 'food',
    sample: { rules: { width: 7, height: 5 }, moves: 'UL.DRD.RU..R.UL' },
  },
  things: {
    wake: {
      meaning: 'floor',
      color: 'food',
      leavesFree: true,
      sprite: [
        {
          path: 'M5 9q7-6 14 0M7.5 14.5q4.5-4 9 0M10 19.5q2-1.8 4 0',
          line: 1.8,
          color: 'color-mix(in srgb, own 65%, transparent)',
        },
      ],
    },
  },
  events: {
    foodDrawn: {
      text: { en: 'The food is drawn to you.', 'zh-Hans': '食物被吸过来了。', 'zh-Hant': '食物被吸過來了。' },
      sound: [{ from: 220, to: 660, wave: 'sine' }],
    },
  },

  setup: (_game, options) => ({
    ...readOptions('magnet', options, (field) => ({ reach: field('reach', whole(2, 20), 4) })),
    wakes: [],
  }),

  update(game, memory) {
    for (const cell of memory.wakes.splice(0)) removeTile(game, cell, 'wake');
    for (const food of game.items as Food[]) {
      if (!isFood(food)) continue;
      game.searched += game.snakes.length;
      // A kind of food that the host has named keeps its look.
      if (!food.kind) food.shape = HORSESHOE;
      const snake = game.tick ? attractor(game, food, memory.reach) : undefined;
      if (snake && !food.isDrawn) emitEvent(game, 'foodDrawn', { cell: food.cell, snake });
      food.isDrawn = !!snake;
      if (!snake) continue;
      const snaps = distanceBetween(game, food.cell, cellAt(snake, 0)) <= SNAP_WITHIN;
      pull(game, food, snake, memory);
      if (snaps) pull(game, food, snake, memory);
    }
  },
};
