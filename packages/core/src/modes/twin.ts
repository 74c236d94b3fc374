import { isFood, isWayClear, reverse, snakesOf } from '../board';
import type { Mode } from '../rules/mode';

/** Straight on, right, left. */
const QUARTER_TURNS = [0, 1, 3];

/** Eating swaps head and tail. The new head turns aside if the way ahead is blocked. */
export const twin: Mode<number[]> = {
  name: 'twin',
  takesOptions: false,
  about: {
    title: { en: 'Twin', 'zh-Hans': '双头蛇', 'zh-Hant': '雙頭蛇' },
    description: {
      en: 'Each meal swaps your head and tail.',
      'zh-Hans': '每吃一口，头尾就对调。',
      'zh-Hant': '每吃一口，頭尾就對調。',
    },
    group: 'snake',
    sample: { rules: { width: 7, height: 5, seed: 5 }, moves: 'U.R.....D.D....' },
  },
  // The move on which each seat last turned round: it does so once, however many of its snakes eat.
  setup: (game) => Array<number>(game.rules.players).fill(0),
  onEat(game, { seat }, item, turnedAt) {
    if (!isFood(item) || turnedAt[seat] === game.tick) return;
    turnedAt[seat] = game.tick;
    for (const snake of snakesOf(game, seat)) reverse(game, snake);
  },
  // The player has had no time to look at the other end, so it sets off along a clear way if there is one.
  update(game, turnedAt) {
    for (const snake of game.snakes) {
      if (!game.tick || turnedAt[snake.seat] !== game.tick) continue;
      const ways = QUARTER_TURNS.map((turns) => (snake.heading + turns) & 3);
      snake.heading = ways.find((way) => isWayClear(game, snake, way)) ?? snake.heading;
    }
  },
};
