import { addItem, isFood, randomFreeCell } from '../board';
import type { Mode } from '../rules/mode';
import { countDown, isCountedBy, startCountdown } from './shared/countdown';

const FOODS_PER_CREATURE = 5;
const MOST_POINTS = 10;
const FEWEST_POINTS = 2;
const SHORTEST_STAY = 20;

const MOUSE =
  'M12 22.5c-2.4 0-7.2-5-7.2-9.9V12A5 5 0 1 1 10.5 7h3a5 5 0 1 1 5.7 5v.6c0 4.9-4.8 9.9-7.2 9.9Z' +
  'M5.5 4.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4ZM18.5 4.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4Z' +
  'M9.2 12a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 0 0 0-2.8ZM14.8 12a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 0 0 0-2.8Z' +
  'M10.3 17.8 12 20l1.7-2.2Z';

/**
 * After every fifth food a creature appears for a countdown, worth more the sooner it is caught. Its worth
 * falls from 10 points to 2 over `width + height` moves, 20 at least. It adds no length.
 */
export const bonus: Mode<{ foods: number }> = {
  name: 'bonus',
  takesOptions: false,
  about: {
    title: { en: 'Bonus', 'zh-Hans': '奖励', 'zh-Hant': '獎勵' },
    description: {
      en: 'Every fifth food brings a mouse. The sooner you catch it, the more it scores.',
      'zh-Hans': '每吃五个食物就来一只老鼠，越早抓到得分越高。',
      'zh-Hant': '每吃五個食物就來一隻老鼠，越早抓到得分越高。',
    },
    group: 'food',
    sample: {
      rules: {
        width: 7,
        height: 5,
        seed: 1,
        foodAt: [
          { x: 3, y: 2 },
          { x: 4, y: 2 },
          { x: 5, y: 2 },
          { x: 5, y: 3 },
          { x: 4, y: 3 },
        ],
      },
      moves: '...DLDLUL..U.',
    },
  },
  things: { bonus: { meaning: 'wanted', label: { en: 'Bonus', 'zh-Hans': '奖励', 'zh-Hant': '獎勵' } } },
  setup: () => ({ foods: 0 }),
  onEat(_game, _snake, item, memory) {
    if (isFood(item)) memory.foods++;
  },
  update(game, memory) {
    // On a full board the creature waits for a cell.
    for (; memory.foods >= FOODS_PER_CREATURE && game.free; memory.foods -= FOODS_PER_CREATURE) {
      const cell = randomFreeCell(game);
      const creature = addItem(game, {
        cell,
        name: 'bonus',
        points: 0,
        growth: 0,
        shape: MOUSE,
        tone: 'prize',
      });
      startCountdown(game, 'bonus', creature, SHORTEST_STAY);
    }
    countDown(game, 'bonus');
    for (const item of game.items) {
      if (isCountedBy('bonus', item))
        item.points = Math.max(FEWEST_POINTS, Math.ceil(MOST_POINTS * item.timeLeft!));
    }
  },
};
