import {
  addSnake,
  BRITTLE,
  cellAt,
  cellAwayFromHeads,
  type CellIndex,
  cellOf,
  type Game,
  type GameState,
  grow,
  indexOf,
  isOpen,
  meaningOf,
  moveItem,
  neighbor,
  NOWHERE,
  opposite,
  seal,
  segment,
  snakesOf,
  type Spawn,
  WALL,
} from '../board';
import type { Mode } from '../rules/mode';

const HALF_CIRCLE = 2;
/** Cells to step aside, in order of preference, where another snake or a wall has the mirrored place. */
const SIDESTEPS = [0, 2, 3, 1];

/** A start moved to its own right, then turned by half a circle about the middle of the board. */
function mirrored(game: Game, { segments, coil, heading }: Spawn, sidestep: number): Spawn {
  const across = sidestep * [1, 0, -1, 0][heading]!;
  const down = sidestep * [0, 1, 0, -1][heading]!;
  const image = (part: number): number => {
    const cell = cellOf(game, part >> 2);
    const x = game.width - 1 - (cell.x + across);
    const y = game.height - 1 - (cell.y + down);
    const onBoard = x >= 0 && x < game.width && y >= 0 && y < game.height;
    return segment(onBoard ? indexOf(game, { x, y }) : NOWHERE, opposite(part & 3));
  };
  return { segments: segments.map(image), coil, heading: opposite(heading) };
}

const fits = (game: Game, { segments, heading }: Spawn): boolean =>
  segments.every((part) => isOpen(game, part >> 2)) &&
  isOpen(game, neighbor(game, segments[0]! >> 2, heading));

/** Tells whether some player can put one snake on a cell without putting the other into a wall or off the board. */
function reachOf(game: Game): (cell: CellIndex) => boolean {
  const { width, height, wraps, grid, snakes, rules } = game;
  // The two heads always move by opposite steps, so their sum stays the same.
  const sums = snakes
    .slice(rules.players)
    .filter((image) => image.lives)
    .map((image) => {
      const own = cellOf(game, cellAt(snakes[image.seat]!, 0));
      const other = cellOf(game, cellAt(image, 0));
      return { x: own.x + other.x, y: own.y + other.y };
    });
  return (cell) => {
    for (const sum of sums) {
      const x = sum.x - (cell % width);
      const y = sum.y - Math.floor(cell / width);
      if (!wraps && (x < 0 || x >= width || y < 0 || y >= height)) continue;
      const across = ((y + height) % height) * width + ((x + width) % width);
      if (across !== cell && (grid[across]! & (WALL | BRITTLE)) !== WALL) return true;
    }
    return false;
  };
}

/** A portal, a wait or a rival on its start can shift one snake and not the other, which opens other cells. */
const staysInStep = ({ rules: { players, portals, modes } }: Game): boolean =>
  players === 1 &&
  !portals.length &&
  !modes.some((mode) => mode.harmless || mode.spares || mode.route || mode.steer || mode.onEnter);

/** The walls of one snake and those of its image can together shut off cells that neither does alone. */
function sealOutOfReach(game: GameState): void {
  const { grid, snakes } = game;
  const suitsImage = reachOf(game);
  const reached = new Uint8Array(grid.length);
  const queue = snakes.map((snake) => cellAt(snake, 0));
  for (const head of queue) reached[head] = 1;
  for (const cell of queue) {
    for (let heading = 0; heading < 4; heading++) {
      const next = neighbor(game, cell, heading);
      if (next < 0 || reached[next] || grid[next]! & WALL || !suitsImage(next)) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  for (let cell = 0; cell < grid.length; cell++) if (!grid[cell] && !reached[cell]) seal(game, cell);
}

/** A second snake copies every move of each player, turned by half a circle. The two share meals and lives. */
export const mirror: Mode = {
  name: 'mirror',
  about: {
    title: { en: 'Mirror', 'zh-Hans': '镜像', 'zh-Hant': '鏡像' },
    description: {
      en: 'A second snake copies every move, the other way round.',
      'zh-Hans': '另一条蛇反着模仿你的每一步。',
      'zh-Hant': '另一條蛇反著模仿你的每一步。',
    },
    group: 'snake',
    sample: {
      rules: { width: 7, height: 5, start: { head: { x: 2, y: 0 } }, foodAt: [{ x: 4, y: 1 }] },
      moves: '..D',
    },
  },
  setup(game) {
    for (const { spawn, seat } of game.snakes.slice(0, game.rules.players)) {
      const sidestep = SIDESTEPS.find((cells) => fits(game, mirrored(game, spawn, cells))) ?? 0;
      addSnake(game, mirrored(game, spawn, sidestep), seat, HALF_CIRCLE);
    }
    if (!staysInStep(game)) return;
    sealOutOfReach(game);
  },
  onEat(game, eater, item) {
    for (const snake of snakesOf(game, eater.seat)) if (snake !== eater) grow(game, snake, item.growth);
  },
  update(game) {
    // A new wall, or a portal that only one of the two went through, puts more cells out of reach.
    if (!game.events.length) return;
    const suitsImage = reachOf(game);
    for (const item of game.items) {
      if (meaningOf(game, item) === 'harmful' || suitsImage(item.cell)) continue;
      const cell = cellAwayFromHeads(game, suitsImage);
      if (cell < 0) return;
      moveItem(game, item, cell);
    }
  },
};
