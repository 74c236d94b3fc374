import {
  allowsFood,
  BODY,
  cellAt,
  type CellIndex,
  emitEvent,
  flood,
  type Game,
  type GameState,
  grow,
  isFood,
  type Item,
  moveItem,
  NOWHERE,
  randomBelow,
  removeTile,
  setTile,
  type Snake,
} from '../board';
import type { Mode } from '../rules/mode';
import { AFTER_MOST } from './shared/order';
import { headsOf, isFloor } from './shared/places';

/** Bounds the search for a cell that the heads can still get to. */
const MOST_SEARCHED = 200;

interface Food extends Item {
  movesAt?: number;
}

/** For each snake, the cell where its tail is pinned. */
type Memory = CellIndex[];

/** A free cell in the farther half of what the heads can still get to, or `NOWHERE`. */
function cellWithinReach(game: GameState): CellIndex {
  const reached = new Set<CellIndex>();
  const claim = (cell: CellIndex): boolean =>
    !reached.has(cell) && isFloor(game, cell) && !(game.grid[cell]! & BODY) && !!reached.add(cell);
  flood(game, headsOf(game), claim, () => reached.size > MOST_SEARCHED);
  game.searched += 8 * reached.size;
  const free = [...reached].filter((cell) => !game.grid[cell] && allowsFood(game, cell));
  const farther = free.slice(free.length >> 1);
  return farther.length ? farther[randomBelow(game, farther.length)]! : NOWHERE;
}

/** Long enough to cross the board from corner to corner. */
const stayOf = ({ width, height }: Game): number => width + height;

/** Trails wall food in for good, so food that is not eaten in time moves to where it can be. */
function keepWithinReach(game: GameState, food: Food): void {
  food.movesAt ??= game.tick + stayOf(game);
  if (game.tick >= food.movesAt) {
    const cell = cellWithinReach(game);
    if (cell >= 0) {
      moveItem(game, food, cell);
      emitEvent(game, 'foodMoved', { cell });
    }
    food.movesAt = game.tick + stayOf(game);
  }
  food.timeLeft = (food.movesAt - game.tick) / stayOf(game);
}

const tailOf = (snake: Snake): CellIndex => (snake.lives ? cellAt(snake, snake.size - 1) : NOWHERE);

function pinTails(game: GameState, pins: Memory): void {
  if (game.snakes.every((snake) => pins[snake.index] === tailOf(snake))) return;
  for (const cell of pins.splice(0)) if (cell >= 0) removeTile(game, cell, 'pin');
  pins.push(...game.snakes.map(tailOf));
  for (const cell of pins) if (cell >= 0) setTile(game, { cell, name: 'pin' });
}

/**
 * Nobody's tail ever moves: light cycles, for duels. A lost life clears that snake's trail. Food that is not
 * eaten in `width + height` moves goes to where a head can get to it.
 */
export const trails: Mode<Memory> = {
  name: 'trails',
  takesOptions: false,
  // Any mode that shortens a snake or turns it round has done so by then.
  order: AFTER_MOST,
  conflicts: {
    peaceful: {
      en: 'a trail is there to crash into, and in a peaceful game nothing crashes',
      'zh-Hans': '光轨就是用来让对手撞的，而和平模式里撞了也没事',
      'zh-Hant': '光軌就是用來讓對手撞的，而和平模式裡撞了也沒事',
    },
  },
  about: {
    title: { en: 'Trails', 'zh-Hans': '光轨', 'zh-Hant': '光軌' },
    description: {
      en: 'Tails never move. Last as long as you can, and wall in any rival.',
      'zh-Hans': '尾巴永远不动。尽量撑下去，有对手就把它围住。',
      'zh-Hant': '尾巴永遠不動。盡量撐下去，有對手就把牠圍住。',
    },
    group: 'snake',
    sample: {
      rules: {
        width: 7,
        height: 5,
        foodAt: [
          { x: 6, y: 2 },
          { x: 1, y: 0 },
        ],
      },
      moves: '..U.R.D...L...',
    },
  },
  things: {
    pin: {
      meaning: 'floor',
      color: 'prize',
      motion: 'spin',
      above: true,
      leavesFree: true,
      sprite: [
        { path: 'M12 12h.01', line: 15, color: 'field' },
        { path: 'M12 1.5 15 9l7.5 3L15 15l-3 7.5L9 15l-7.5-3L9 9Z' },
      ],
    },
  },
  events: {
    trailBent: { sound: [{ from: 140, to: 280, wave: 'sawtooth' }] },
    foodMoved: {
      text: { en: 'The food moves.', 'zh-Hans': '食物换了位置。', 'zh-Hant': '食物換了位置。' },
      burst: 'food',
    },
  },

  setup: () => [],

  onEnter(game, { snake, from, came, heading }) {
    if (heading !== came) emitEvent(game, 'trailBent', { cell: from, snake });
  },

  update(game, pins) {
    // A tail stays put for as long as a segment is coiled on it.
    for (const snake of game.snakes) if (snake.lives && !snake.coil) grow(game, snake, 1);
    pinTails(game, pins);
    for (const item of game.items) if (isFood(item)) keepWithinReach(game, item);
  },
};
