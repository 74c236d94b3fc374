import {
  allowsFood,
  type CellIndex,
  emitEvent,
  type Game,
  type GameState,
  type Heading,
  isFood,
  type Item,
  itemAt,
  moveItem,
  neighbor,
  opposite,
  packFood,
  randomBelow,
  removeItem,
  removeTile,
  setTile,
  TILE,
  tileAt,
  unpackFood,
  WALL,
} from '../board';
import { whole } from '../rules/check';
import type { Mode } from '../rules/mode';
import { SURVEYED } from '../state/work';
import { distanceBetween } from './shared/geometry';
import { readOptions } from './shared/options';
import { BEFORE_MOST } from './shared/order';
import { isFloor, waysOut } from './shared/places';

const MOST_PUSHES = 8;
const ARROW = 'M12 17.5V7M7.5 11.5 12 7l4.5 4.5';

interface Options {
  /** How far a goal lies from its crate, 1 to 8. Default 3. */
  pushes?: number;
}

interface Memory {
  readonly pushes: number;
  goals: CellIndex[];
  /** The move on which a crate last opened, or a food was eaten. */
  progressAt: number;
}

/** Its `heading` is the way to push it next. */
interface Crate extends Item {
  goal?: CellIndex;
}

interface Food extends Item {
  wasCrated?: boolean;
}

/** A cell that a crate can be brought to. */
interface Delivery {
  readonly cell: CellIndex;
  readonly pushes: number;
  readonly firstPush: Heading | undefined;
}

const isCrate = (item: Item): boolean => item.name === 'crate';
const isGoal = (game: Game, cell: CellIndex): boolean => !!tileAt(game, cell, 'goal');

/** Bodies and items come and go, so a plan counts only the floor. Stone stays too long to be waited for. */
const isClearFloor = (game: Game, cell: CellIndex): boolean =>
  isFloor(game, cell) && !(game.grid[cell]! & WALL);

const hasRoomToPush = (game: Game, cell: CellIndex, heading: Heading): boolean =>
  isClearFloor(game, neighbor(game, cell, heading)) &&
  isClearFloor(game, neighbor(game, cell, opposite(heading)));

const takesCrate = (game: Game, cell: CellIndex): boolean =>
  game.grid[cell] === 0 || (game.grid[cell] === TILE && isGoal(game, cell));

/**
 * Where up to `most` pushes can bring a crate, nearest first. A cell is left out if the pushes that are
 * `stillNeeded` from there would be too many.
 */
function deliveries(
  game: GameState,
  from: CellIndex,
  most: number,
  stillNeeded: (cell: CellIndex) => number = () => 0,
): Delivery[] {
  const found: Delivery[] = [{ cell: from, pushes: 0, firstPush: undefined }];
  const seen = new Set([from]);
  for (const { cell, pushes, firstPush } of found) {
    for (let heading = 0; heading < 4 && pushes < most; heading++) {
      const next = neighbor(game, cell, heading);
      if (pushes + stillNeeded(next) >= most || seen.has(next) || !hasRoomToPush(game, cell, heading))
        continue;
      seen.add(next);
      found.push({ cell: next, pushes: pushes + 1, firstPush: firstPush ?? heading });
    }
  }
  game.searched += SURVEYED * found.length;
  return found.slice(1);
}

/** The shortest way to a goal. Mostly that is a direct one, which takes far less searching. */
function deliveryTo(game: GameState, from: CellIndex, goal: CellIndex): Delivery | undefined {
  // A fixed portal may bring any cell next to the goal.
  const leastPushes = (cell: CellIndex): number =>
    game.portals.size ? 0 : distanceBetween(game, cell, goal);
  const within = (most: number): Delivery | undefined =>
    deliveries(game, from, most, leastPushes).find(({ cell }) => cell === goal);
  return within(Math.min(leastPushes(from), MOST_PUSHES)) ?? within(MOST_PUSHES);
}

/** One of the farthest free cells, and no dead end, as the snake follows its crate in. */
function layGoal(game: GameState, from: CellIndex, memory: Memory): Delivery | undefined {
  const suitable = deliveries(game, from, memory.pushes).filter(
    ({ cell }) => !game.grid[cell] && allowsFood(game, cell) && waysOut(game, cell).length > 1,
  );
  const farthest = suitable.filter(({ pushes }) => pushes === suitable.at(-1)!.pushes);
  if (!farthest.length) return;
  const delivery = farthest[randomBelow(game, farthest.length)]!;
  setTile(game, { cell: delivery.cell, name: 'goal' });
  memory.goals.push(delivery.cell);
  return delivery;
}

function assign(crate: Crate, { cell, firstPush }: Delivery): void {
  crate.goal = cell;
  crate.heading = firstPush;
}

/** A food in a corner, or on a crowded board, stays plain. */
function pack(game: GameState, food: Food, memory: Memory): void {
  food.wasCrated = true;
  const delivery = layGoal(game, food.cell, memory);
  if (!delivery) return;
  const crate: Crate = packFood(game, food, 'crate');
  assign(crate, delivery);
}

function open(game: GameState, crate: Crate, memory: Memory): void {
  memory.progressAt = game.tick;
  emitEvent(game, 'crateOpened', { cell: unpackFood(game, crate).cell });
}

/** A crate that cannot get to its goal is given another. One that can get nowhere breaks, and is replaced. */
function keepDeliverable(game: GameState, crate: Crate, memory: Memory): void {
  const { cell, goal, heading } = crate;
  const hasGoal = isGoal(game, goal!);
  if (hasGoal && heading !== undefined && hasRoomToPush(game, cell, heading)) return;
  const known = hasGoal ? deliveryTo(game, cell, goal!) : undefined;
  const delivery = known ?? layGoal(game, cell, memory);
  if (delivery) return assign(crate, delivery);
  removeItem(game, crate);
  emitEvent(game, 'crateBroken', { cell });
}

function clearSpareGoals(game: GameState, memory: Memory): void {
  const needed = new Set(game.items.filter(isCrate).map((crate: Crate) => crate.goal));
  for (const goal of memory.goals) if (!needed.has(goal)) removeTile(game, goal, 'goal');
  memory.goals = memory.goals.filter((goal) => isGoal(game, goal));
}

/**
 * Food comes in crates. Pushed onto a goal, a crate opens. One that can no longer get to its goal is given
 * another. One that is pushed against something, or can get nowhere, breaks, and its food is replaced if the
 * rules restock. Food in a corner stays plain. In a snapshot, a crate is among the `items`.
 */
export const crates: Mode<Memory, Options> = {
  name: 'crates',
  // Food is packed before other modes pair it or give it a double.
  order: BEFORE_MOST,
  about: {
    title: { en: 'Crates', 'zh-Hans': '推箱子', 'zh-Hant': '推箱子' },
    description: {
      en: 'Push a crate onto its goal, and it becomes food.',
      'zh-Hans': '把箱子推到目标上，它就变成食物。',
      'zh-Hant': '把箱子推到目標上，它就變成食物。',
    },
    group: 'food',
    sample: { rules: { width: 7, height: 5, seed: 15, foodAt: [{ x: 3, y: 1 }] }, moves: 'U.RD.RDL.U.' },
  },
  things: {
    crate: {
      meaning: 'wanted',
      label: { en: 'Crate', 'zh-Hans': '箱子', 'zh-Hant': '箱子' },
      color: 'prize',
      sprite: [
        { path: 'M2.5 2.5h19v19h-19Z' },
        { path: 'M2.5 2.5h19v19h-19Z', line: 3, color: 'color-mix(in srgb, own 55%, #210)' },
        // One of the two colours shows on any crate.
        { path: ARROW, line: 4.2, color: 'field' },
        { path: ARROW, line: 2.4, color: 'color-mix(in srgb, own 20%, #210)' },
      ],
    },
    goal: {
      meaning: 'floor',
      label: { en: 'Goal', 'zh-Hans': '目标', 'zh-Hant': '目標' },
      color: 'prize',
      motion: 'beat',
      sprite: [
        { path: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5', line: 2.5 },
        { path: 'M12 12h.01', line: 7, color: 'food' },
      ],
    },
  },
  events: {
    cratePushed: { sound: [{ from: 130, to: 100, wave: 'square' }] },
    crateOpened: {
      text: { en: 'The crate opens.', 'zh-Hans': '箱子打开了。', 'zh-Hant': '箱子打開了。' },
      sound: [{ from: 392 }, { from: 587, delay: 0.08 }],
      burst: 'prize',
    },
    crateBroken: {
      text: { en: 'The crate breaks.', 'zh-Hans': '箱子碎了。', 'zh-Hant': '箱子碎了。' },
      sound: [{ from: 220, to: 70, wave: 'sawtooth' }],
      burst: 'wall',
    },
  },

  setup: (_game, options) => ({
    ...readOptions('crates', options, (field) => ({ pushes: field('pushes', whole(1, MOST_PUSHES), 3) })),
    goals: [],
    progressAt: 0,
  }),

  onEnter(game, { to, heading, snake }, memory) {
    const crate: Crate | undefined = itemAt(game, to);
    if (!crate || !isCrate(crate)) return;
    const beyond = neighbor(game, to, heading);
    // A jammed crate gives way: stopping the head would kill a player who pushed one cell too far.
    if (!takesCrate(game, beyond) || game.snakes.some((other) => other.lives && other.target === beyond)) {
      removeItem(game, crate);
      return emitEvent(game, 'crateBroken', { cell: to });
    }
    const arrives = isGoal(game, beyond);
    removeTile(game, beyond, 'goal');
    moveItem(game, crate, beyond);
    if (arrives) return open(game, crate, memory);
    crate.heading = undefined;
    emitEvent(game, 'cratePushed', { cell: beyond, snake });
  },

  onEat(game, _snake, item, memory) {
    if (isFood(item)) memory.progressAt = game.tick;
  },

  update(game, memory) {
    // Other modes can put a crate out of reach in ways that no plan foresees, so in the end one opens anyway.
    const overdue = game.tick - memory.progressAt > game.room && game.items.find(isCrate);
    if (overdue) open(game, overdue, memory);
    // Items, walls and tiles come and go only on moves with events.
    if (!game.events.length) return;
    for (const item of [...game.items] as Food[]) {
      if (isCrate(item)) keepDeliverable(game, item, memory);
      else if (isFood(item) && !item.wasCrated) pack(game, item, memory);
    }
    clearSpareGoals(game, memory);
  },
};
