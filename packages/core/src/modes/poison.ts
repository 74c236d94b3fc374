import {
  addItem,
  cellAwayFromHeads,
  type GameState,
  isFood,
  type Item,
  removeItem,
  shrink,
  snakesOf,
} from '../board';
import type { Mode } from '../rules/mode';

const SEGMENTS_LOST = 2;

const SKULL =
  'M12 1.5c-5.6 0-9.5 3.9-9.5 8.8 0 3 1.5 5.2 3.8 6.5V21a1.5 1.5 0 0 0 1.5 1.5h1.4v-3h1.6v3h2.4v-3h1.6v3h1.4a1.5 1.5 0 0 0 1.5-1.5v-4.2c2.3-1.3 3.8-3.5 3.8-6.5 0-4.9-3.9-8.8-9.5-8.8Z' +
  'M8 8a2.6 2.6 0 1 0 0 5.2A2.6 2.6 0 0 0 8 8ZM16 8a2.6 2.6 0 1 0 0 5.2A2.6 2.6 0 0 0 16 8ZM12 13.4l-1.6 3h3.2Z';

const isPoison = (item: Item): boolean => item.name === 'poison';

/** Comes after all the meals of a move, so that a player's snakes stay alike whichever of them ate what. */
function sicken(game: GameState): void {
  for (const event of game.events) {
    if (event.type !== 'eat' || event.name !== 'poison') continue;
    for (const snake of snakesOf(game, game.snakes[event.snake]!.seat)) shrink(game, snake, SEGMENTS_LOST);
  }
}

/**
 * Each food has a poisonous double, which scores nothing and shortens the snake, though never to nothing. A
 * double moves when food is eaten, and never appears within two moves of a head.
 */
export const poison: Mode = {
  name: 'poison',
  takesOptions: false,
  about: {
    title: { en: 'Poison', 'zh-Hans': '毒物', 'zh-Hant': '毒物' },
    description: {
      en: 'Each food has a poisonous double that shortens you.',
      'zh-Hans': '每个食物都有一个带毒的替身，吃了会变短。',
      'zh-Hant': '每個食物都有一個帶毒的替身，吃了會變短。',
    },
    group: 'food',
    sample: {
      rules: {
        width: 7,
        height: 5,
        seed: 6,
        start: { head: { x: 3, y: 2 }, length: 4 },
        foodAt: [{ x: 3, y: 0 }],
      },
      moves: '...U.L..',
    },
  },
  things: {
    poison: {
      meaning: 'harmful',
      label: { en: 'Poison', 'zh-Hans': '毒物', 'zh-Hant': '毒物' },
      sound: [{ from: 300, to: 120, wave: 'square' }],
    },
  },
  onEat(game, _snake, item) {
    // The double goes with its food, so poison never holds the cell that the next food needs.
    const double = isFood(item) && game.items.find(isPoison);
    if (double) removeItem(game, double);
  },
  update(game) {
    // Items come and go only on moves with events.
    if (!game.events.length) return;
    sicken(game);
    const doubles = game.items.filter(isPoison);
    const foods = game.items.filter(isFood).length;
    for (const spare of doubles.slice(foods)) removeItem(game, spare);
    for (let count = doubles.length; count < foods; count++) {
      const cell = cellAwayFromHeads(game);
      if (cell < 0) break;
      addItem(game, { cell, name: 'poison', points: 0, growth: 0, shape: SKULL, tone: 'danger' });
    }
  },
};
