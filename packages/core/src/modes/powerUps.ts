import {
  addItem,
  cellAt,
  cellAwayFromHeads,
  emitEvent,
  endEffect,
  type GameState,
  hasEffect,
  isFood,
  lengthOf,
  randomBelow,
  shrink,
  snakesOf,
  startEffect,
} from '../board';
import { list, oneOf, whole } from '../rules/check';
import type { Note } from '../rules/appearance';
import type { Mode } from '../rules/mode';
import { countDown, isCountedBy, startCountdown } from './shared/countdown';
import { readOptions } from './shared/options';
import { AFTER_MOST } from './shared/order';

const KINDS = ['slowMotion', 'haste', 'shield', 'phantom', 'scissors'] as const;
type Kind = (typeof KINDS)[number];

/** The moves for which each holds. */
const DURATIONS = { slowMotion: 30, haste: 50, shield: 100, phantom: 40 };
const SLOW = 0.6;
const FAST = 1.3;
/** After a shield breaks, the snake waits this long for its player to turn away. */
const DAZED_SECONDS = 1.2;
const PHANTOM_WARNING_MOVES = 8;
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

const CHIME: Note[] = [{ from: 523 }, { from: 659, delay: 0.06 }, { from: 1047, delay: 0.12 }];

function drop(game: GameState, { kinds }: Memory): void {
  const name = kinds[randomBelow(game, kinds.length)]!;
  const cell = cellAwayFromHeads(game);
  if (cell < 0) return;
  const pickup = addItem(game, { cell, name, points: 0, growth: 0 });
  startCountdown(game, 'powerUps', pickup, SHORTEST_STAY);
}

function activate(game: GameState, kind: Kind, seat: number): void {
  if (kind !== 'scissors') return startEffect(game, kind, seat, DURATIONS[kind]);
  for (const snake of snakesOf(game, seat)) shrink(game, snake, Math.floor(lengthOf(snake) / 3));
}

/** A player who is crossing a body has no eye for the HUD. */
function warnPhantoms(game: GameState): void {
  for (const { name, seat, until } of game.effects) {
    const snake = game.snakes[seat]!;
    if (name !== 'phantom' || !snake.lives || until - game.tick !== PHANTOM_WARNING_MOVES) continue;
    emitEvent(game, 'phantomFading', { cell: cellAt(snake, 0), snake });
  }
}

/**
 * Meals bring timed pickups: slow motion, haste, a shield, passing through bodies, and scissors. A pickup
 * stays for `width + height` moves, 30 at least. A broken shield leaves 1.2 seconds to turn away.
 */
export const powerUps: Mode<Memory, Options> = {
  name: 'powerUps',
  order: AFTER_MOST,
  about: {
    title: { en: 'Power-ups', 'zh-Hans': '道具', 'zh-Hant': '道具' },
    description: {
      en: 'Pickups slow you, speed you up for double points, shield you, let you cross bodies or cut your tail.',
      'zh-Hans': '道具能减速、加速并让得分加倍、护身、穿身或剪短尾巴。',
      'zh-Hant': '道具能減速、加速並讓得分加倍、護身、穿身或剪短尾巴。',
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
          { x: 6, y: 2 },
          { x: 6, y: 3 },
          { x: 6, y: 4 },
        ],
      },
      moves: '...U.RD...L..',
    },
  },
  things: {
    slowMotion: {
      meaning: 'wanted',
      label: { en: 'Slow motion', 'zh-Hans': '慢动作', 'zh-Hant': '慢動作' },
      color: 'prize',
      motion: 'beat',
      sprite: [{ path: 'M6.5 4h11L6.5 20h11Z', line: 3 }, { path: 'M12 13l4.5 6.5h-9Z' }],
      sound: [{ from: 660, to: 220, wave: 'sine' }],
    },
    haste: {
      meaning: 'wanted',
      label: { en: 'Faster, double points', 'zh-Hans': '加速，双倍得分', 'zh-Hant': '加速，雙倍得分' },
      color: 'prize',
      motion: 'beat',
      sprite: [{ path: 'M15 .5 4.5 14H11l-2 9.5L19.5 10H13Z' }],
      sound: [{ from: 330, to: 1320, wave: 'square' }],
    },
    shield: {
      meaning: 'wanted',
      label: { en: 'Shield', 'zh-Hans': '护盾', 'zh-Hant': '護盾' },
      color: 'prize',
      motion: 'beat',
      sprite: [{ path: 'M12 1.5 21 5v6.5q0 7.5-9 11.5-9-4-9-11.5V5ZM12 5.5v13.5q5.5-3 5.5-7.5v-4Z' }],
      sound: CHIME,
    },
    phantom: {
      meaning: 'wanted',
      label: { en: 'Pass through', 'zh-Hans': '穿身', 'zh-Hant': '穿身' },
      color: 'prize',
      motion: 'beat',
      sprite: [
        {
          path: 'M3.5 22V10.5a8.5 8.5 0 0 1 17 0V22l-4.25-3L12 22l-4.25-3ZM8.8 8a2.2 2.6 0 1 0 .01 0ZM15.2 8a2.2 2.6 0 1 0 .01 0Z',
        },
      ],
      sound: CHIME,
    },
    scissors: {
      meaning: 'wanted',
      label: { en: 'Scissors', 'zh-Hans': '剪刀', 'zh-Hant': '剪刀' },
      color: 'prize',
      motion: 'beat',
      sprite: [
        { path: 'M6.5 2.5l9 13a3.2 3.2 0 1 0 .01-.01M17.5 2.5l-9 13a3.2 3.2 0 1 1-.01-.01', line: 2.6 },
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
      sprite: [{ path: 'M12 3.5v10M12 20.5h.01', line: 5 }],
    },
  },
  events: {
    phantomFading: {
      text: { en: 'You are about to turn solid.', 'zh-Hans': '穿身快结束了。', 'zh-Hant': '穿身快結束了。' },
      sound: [{ from: 784 }, { from: 659, delay: 0.12 }, { from: 523, delay: 0.24 }],
      burst: 'danger',
    },
    shieldBroken: {
      text: { en: 'The shield breaks.', 'zh-Hans': '护盾碎了。', 'zh-Hant': '護盾碎了。' },
      sound: [{ from: 880, to: 160, wave: 'square' }],
      burst: 'prize',
    },
  },

  setup: (_game, options) => ({
    ...readOptions('powerUps', options, (field) => ({
      every: field('every', whole(1, 100), 3),
      kinds: field('kinds', list(oneOf(...KINDS), 1, 100), KINDS),
    })),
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

  onEat(game, { seat }, item, memory) {
    if (isFood(item)) memory.foods++;
    else if (isCountedBy('powerUps', item)) activate(game, item.name as Kind, seat);
  },

  update(game, memory) {
    warnPhantoms(game);
    for (; memory.foods >= memory.every; memory.foods -= memory.every) drop(game, memory);
    countDown(game, 'powerUps');
  },

  pace: (game, speed) =>
    speed * (hasEffect(game, 'slowMotion') ? SLOW : 1) * (hasEffect(game, 'haste') ? FAST : 1),
};
