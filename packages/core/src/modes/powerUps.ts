import {
  addItem,
  cellAt,
  cellAwayFromHeads,
  emitEvent,
  endEffect,
  type Game,
  type GameState,
  hasEffect,
  isFood,
  type Item,
  lengthOf,
  randomBelow,
  removeItem,
  shrink,
  snakesOf,
  startEffect,
} from '../board';
import { list, object, oneOf, whole } from '../rules/check';
import type { Layer, Note } from '../rules/look';
import type { Mode } from '../rules/mode';

const KINDS = ['slowMotion', 'haste', 'shield', 'phantom', 'scissors'] as const;
type Kind = (typeof KINDS)[number];

/** The moves for which each holds. */
const DURATIONS = { slowMotion: 30, haste: 50, shield: 100, phantom: 40 };
const SLOW = 0.6;
const FAST = 1.3;
/** After a shield breaks, the snake waits this long for its player to turn away. */
const DAZED_SECONDS = 1.2;
const SHORTEST_STAY = 30;

interface Options {
  /** The foods eaten for each pickup, 1 to 100. Default 3. */
  every?: number;
  /** Which pickups appear. Default: all. */
  kinds?: readonly Kind[];
}

interface Memory extends Readonly<Required<Options>> {
  foods: number;
}

interface Pickup extends Item {
  fadesAt?: number;
}

const DISC: Layer = { path: 'M12 12h.01', line: 23 };
const CHIME: Note[] = [{ from: 523 }, { from: 659, delay: 0.06 }, { from: 1047, delay: 0.12 }];

/** Long enough to cross the board from corner to corner. */
const stayOf = ({ width, height }: Game): number => Math.max(width + height, SHORTEST_STAY);

function drop(game: GameState, { kinds }: Memory): void {
  const name = kinds[randomBelow(game, kinds.length)]!;
  const cell = cellAwayFromHeads(game);
  if (cell < 0) return;
  const pickup: Pickup = addItem(game, { cell, name, points: 0, growth: 0 });
  pickup.fadesAt = game.tick + stayOf(game);
}

function use(game: GameState, kind: Kind, seat: number): void {
  if (kind !== 'scissors') return startEffect(game, kind, seat, DURATIONS[kind]);
  for (const snake of snakesOf(game, seat)) shrink(game, snake, Math.floor(lengthOf(snake) / 3));
}

/** Meals bring timed pickups: slow motion, haste, a shield, passing through bodies, and scissors. */
export const powerUps: Mode<Memory, Options> = {
  name: 'powerUps',
  order: 1,
  about: {
    title: { en: 'Power-ups', 'zh-Hans': '道具', 'zh-Hant': '道具' },
    description: {
      en: 'Pickups slow time, double points, shield you, let you pass through or cut you short.',
      'zh-Hans': '道具能减速、让得分加倍、护身、穿身或剪短尾巴。',
      'zh-Hant': '道具能減速、讓得分加倍、護身、穿身或剪短尾巴。',
    },
    group: 'snake',
    sample: {
      rules: {
        width: 7,
        height: 5,
        foodAt: [
          { x: 3, y: 2 },
          { x: 4, y: 2 },
          { x: 5, y: 2 },
        ],
      },
      moves: '...U',
    },
  },
  things: {
    slowMotion: {
      meaning: 'wanted',
      label: { en: 'Slow motion', 'zh-Hans': '慢动作', 'zh-Hant': '慢動作' },
      color: 'prize',
      sprite: [DISC, { path: 'M7.5 6h9L7.5 18h9Z', line: 2, color: 'field' }],
      sound: [{ from: 660, to: 220, wave: 'sine' }],
    },
    haste: {
      meaning: 'wanted',
      label: { en: 'Double points', 'zh-Hans': '双倍得分', 'zh-Hant': '雙倍得分' },
      color: 'prize',
      sprite: [DISC, { path: 'M14 3.5 6.5 13.5H11l-1 7 7.5-10H13Z', color: 'field' }],
      sound: [{ from: 330, to: 1320, wave: 'square' }],
    },
    shield: {
      meaning: 'wanted',
      label: { en: 'Shield', 'zh-Hans': '护盾', 'zh-Hant': '護盾' },
      color: 'prize',
      sprite: [DISC, { path: 'M12 4.5 18 7v5q0 5-6 8-6-3-6-8V7Z', color: 'field' }],
      sound: CHIME,
    },
    phantom: {
      meaning: 'wanted',
      label: { en: 'Pass through', 'zh-Hans': '穿身', 'zh-Hant': '穿身' },
      color: 'prize',
      sprite: [
        DISC,
        { path: 'M6.5 18.5v-8a5.5 5.5 0 0 1 11 0v8l-2.75-2-2.75 2-2.75-2Z', color: 'field' },
        { path: 'M10 10.5h.01M14 10.5h.01', line: 2.4 },
      ],
      sound: CHIME,
    },
    scissors: {
      meaning: 'wanted',
      label: { en: 'Scissors', 'zh-Hans': '剪刀', 'zh-Hant': '剪刀' },
      color: 'prize',
      sprite: [
        DISC,
        {
          path: 'M8 5l6 9.5a2.2 2.2 0 1 0 .01-.01M16 5l-6 9.5a2.2 2.2 0 1 1-.01-.01',
          line: 1.8,
          color: 'field',
        },
      ],
      sound: [
        { from: 1400, to: 900, wave: 'square' },
        { from: 1400, to: 900, delay: 0.1, wave: 'square' },
      ],
    },
    dazed: {
      meaning: 'harmful',
      label: { en: 'Turn away', 'zh-Hans': '快转向', 'zh-Hant': '快轉向' },
      color: 'danger',
      sprite: [DISC, { path: 'M12 6v7M12 18h.01', line: 3, color: 'field' }],
    },
  },
  events: {
    shieldBroken: {
      text: { en: 'The shield breaks.', 'zh-Hans': '护盾碎了。', 'zh-Hant': '護盾碎了。' },
      sound: [{ from: 880, to: 160, wave: 'square' }],
      burst: 'prize',
    },
  },

  setup: (_game, options = {}) => ({
    ...object((field) => ({
      every: field('every', whole(1, 100), 3),
      kinds: field('kinds', list(oneOf(...KINDS), 1, 100), KINDS),
    }))(options, 'powerUps.options'),
    foods: 0,
  }),

  isHole: (game, _cell, move) => !!move && hasEffect(game, 'phantom', move.snake.seat),

  spares(game, snake) {
    if (hasEffect(game, 'dazed', snake.seat)) return true;
    if (!hasEffect(game, 'shield', snake.seat)) return false;
    endEffect(game, 'shield', snake.seat);
    startEffect(game, 'dazed', snake.seat, Math.ceil(DAZED_SECONDS * game.speed));
    emitEvent(game, 'shieldBroken', { cell: cellAt(snake, 0), snake });
    return true;
  },

  worth: (game, points, { seat }) => (hasEffect(game, 'haste', seat) ? 2 * points : points),

  onEat(game, { seat }, item: Pickup, memory) {
    if (isFood(item)) memory.foods++;
    else if (item.fadesAt) use(game, item.name as Kind, seat);
  },

  update(game, memory) {
    for (; memory.foods >= memory.every; memory.foods -= memory.every) drop(game, memory);
    for (let index = game.items.length - 1; index >= 0; index--) {
      const pickup: Pickup = game.items[index]!;
      if (!pickup.fadesAt) continue;
      pickup.timeLeft = (pickup.fadesAt - game.tick) / stayOf(game);
      if (!pickup.timeLeft) removeItem(game, pickup);
    }
  },

  pace: (game, speed) =>
    speed * (hasEffect(game, 'slowMotion') ? SLOW : 1) * (hasEffect(game, 'haste') ? FAST : 1),
};
