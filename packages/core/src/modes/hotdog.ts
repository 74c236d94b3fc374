import {
  BODY,
  cellAt,
  type CellIndex,
  cellsNearHeads,
  emitEvent,
  type Game,
  type GameState,
  type Heading,
  headingAt,
  isFaintAt,
  isFood,
  isHole,
  isWalledUp,
  neighbor,
  opposite,
  removeTile,
  setTile,
  type Snake,
  tileAt,
} from '../board';
import type { Mode } from '../rules/mode';
import { workNearHeads } from '../state/work';
import { distanceBetween } from './shared/geometry';
import { BEFORE_MOST } from './shared/order';

/** For each snake, the cells that each of its segments has walled, from the tail to the neck. */
type Memory = CellIndex[][][];

const HEADINGS = [0, 1, 2, 3];

/** Two segments may share a piece of bun, so its `value` counts them. */
function countBun(game: GameState, cell: CellIndex, change: 1 | -1, side?: Heading): void {
  const bun = tileAt(game, cell, 'bun');
  const value = (bun?.value ?? 0) + change;
  if (value) setTile(game, { cell, name: 'bun', heading: side ?? bun?.heading, value });
  else removeTile(game, cell, 'bun');
}

function dropBuns(game: GameState, cells: readonly CellIndex[]): void {
  for (const cell of cells) countBun(game, cell, -1);
}

/** Where another mode lets a head cross the body, the bun leaves the way open. */
function stopsHeadFrom(game: Game, snake: Snake, cell: CellIndex, side: Heading): boolean {
  const heading = opposite(side);
  const from = neighbor(game, cell, side);
  return !isHole(game, cell, { snake, from, came: heading, heading, to: cell });
}

/** Walls the sides of a segment, except on the cells in `spared`, and gives the cells that it walled. */
function wrap(game: GameState, snake: Snake, index: number, spared: ReadonlySet<CellIndex>): CellIndex[] {
  if (isFaintAt(snake, index)) return [];
  const cell = cellAt(snake, index);
  const along = [opposite(headingAt(snake, index)), headingAt(snake, index - 1)];
  const walled: CellIndex[] = [];
  for (const side of HEADINGS) {
    const beside = neighbor(game, cell, side);
    if (along.includes(side) || isWalledUp(game, beside) || game.grid[beside]! & BODY) continue;
    if (spared.has(beside) || !stopsHeadFrom(game, snake, cell, side)) continue;
    countBun(game, beside, 1, side);
    walled.push(beside);
  }
  return walled;
}

/**
 * The neck's bun grows beside its own head, as that is the rule. It spares the cells near every other head, and
 * near its own too where a portal would make them a surprise.
 */
function sparedByNeck(game: GameState, snake: Snake): Set<CellIndex> {
  game.searched += workNearHeads(game);
  const head = cellAt(snake, 0);
  const usesPortal =
    game.hooks.route.length > 0 &&
    (distanceBetween(game, head, cellAt(snake, 1)) > 1 ||
      [...cellsNearHeads(game, [snake])].some((cell) => distanceBetween(game, head, cell) > 2));
  return cellsNearHeads(
    game,
    game.snakes.filter((other) => other !== snake || usesPortal),
  );
}

/** A snake that has moved gains bun at its neck, and loses it at its tail. */
function extend(game: GameState, snake: Snake, buns: CellIndex[][]): void {
  if (!snake.waiting && snake.size > 1) buns.push(wrap(game, snake, 1, sparedByNeck(game, snake)));
  while (buns.length >= snake.size) dropBuns(game, buns.shift()!);
}

/** A snake that is new, or was turned round, cut or faded, is wrapped afresh, leaving every head room. */
function rewrap(game: GameState, snake: Snake, buns: CellIndex[][]): void {
  const spared = cellsNearHeads(game);
  const old = buns.splice(0);
  for (const cell of old.flat()) spared.delete(cell);
  for (const cells of old) dropBuns(game, cells);
  for (let index = snake.lives ? snake.size - 1 : 0; index > 0; index--) {
    buns.push(wrap(game, snake, index, index > 1 ? spared : sparedByNeck(game, snake)));
  }
}

const isReshaped = ({ tick, events }: Game, { index }: Snake): boolean =>
  !tick || events.some((event) => event.type === 'reshape' && event.snake === index);

/**
 * Walls run along both sides of the body, so the snake cannot travel next to itself. None grows within two
 * moves of another snake's head.
 */
export const hotdog: Mode<Memory> = {
  name: 'hotdog',
  takesOptions: false,
  // The bun is in place before a mode that has turned a snake round looks for a clear way.
  order: BEFORE_MOST,
  about: {
    title: { en: 'Hot dog', 'zh-Hans': '热狗', 'zh-Hant': '熱狗' },
    description: {
      en: 'A bun runs along both your sides, and it is a wall. Take wide turns.',
      'zh-Hans': '身体两侧夹着面包，撞上就像撞墙，转弯要留出空隙。',
      'zh-Hant': '身體兩側夾著麵包，撞上就像撞牆，轉彎要留出空隙。',
    },
    group: 'snake',
    sample: {
      rules: {
        width: 7,
        height: 5,
        start: { head: { x: 1, y: 3 }, length: 7, coiled: true },
        foodAt: [
          { x: 3, y: 1 },
          { x: 0, y: 4 },
        ],
      },
      moves: '....U.L...',
    },
  },
  things: {
    bun: {
      meaning: 'obstacle',
      label: { en: 'Bun', 'zh-Hans': '面包', 'zh-Hant': '麵包' },
      color: 'color-mix(in srgb, prize 80%, food)',
      leavesFree: true,
      sprite: [
        { path: 'M0 22V5q12-5 24 0v17Z' },
        { path: 'M0 17.5h24V22H0Z', color: 'color-mix(in srgb, own 50%, field)' },
        { path: 'M5 11l2-1.2M16 7.5l2 1M12 13l2 .6', line: 1.7, color: 'field' },
      ],
      // A head that passes through bodies wherever it is passes through the bun too.
      admits: (game, move) => isHole(game, move.from, move) && isHole(game, move.to, move),
    },
  },
  events: {
    bunGrew: { sound: [{ from: 150, to: 230, delay: 0.1, wave: 'sine' }], burst: 'prize' },
  },

  setup: () => [],

  onEat(game, snake, item) {
    if (isFood(item)) emitEvent(game, 'bunGrew', { cell: cellAt(snake, snake.size - 1), snake });
  },

  allowsFood: (game, cell) => !tileAt(game, cell, 'bun'),

  update(game, memory) {
    for (const snake of game.snakes) {
      const buns = (memory[snake.index] ??= []);
      if (snake.lives && !isReshaped(game, snake)) extend(game, snake, buns);
      else if (snake.lives || buns.length) rewrap(game, snake, buns);
    }
  },
};
