import {
  BODY,
  type CellIndex,
  cellsNearHeads,
  emitEvent,
  type Game,
  type GameState,
  headingAt,
  isFood,
  removeTile,
  setTile,
  tileAt,
  WALL,
} from '../board';
import { whole } from '../rules/check';
import type { Mode } from '../rules/mode';
import { SKIMMED, workNearHeads } from '../state/work';
import { readOptions } from './shared/options';

/** A small board holds fewer, or no floor would be left for the food. */
const CELLS_PER_BRIDGE = 8;

interface Options {
  /** The number of bridges at which the oldest makes way for a new one, 1 to 1000. Default 24. */
  most?: number;
}

interface Memory {
  readonly most: number;
  /** Oldest first. */
  standing: CellIndex[];
}

const isBridge = (game: Game, cell: CellIndex): boolean => !!tileAt(game, cell, 'bridge');

/** A bridge swings round to span the first body that comes. */
function span(game: GameState, cell: CellIndex, headingOfBody: number): void {
  setTile(game, { cell, name: 'bridge', heading: (headingOfBody + 1) % 2 });
}

function takeDown(game: GameState, memory: Memory, bridges: readonly CellIndex[]): void {
  for (const cell of bridges) removeTile(game, cell, 'bridge');
  memory.standing = memory.standing.filter((cell) => !bridges.includes(cell));
}

/** No bridge goes while a snake is on it or about to be. */
function oldestUnused(game: GameState, { standing, most }: Memory): CellIndex[] {
  game.searched += workNearHeads(game) + standing.length;
  const near = cellsNearHeads(game);
  const unused = standing.filter((cell) => !(game.grid[cell]! & BODY) && !near.has(cell));
  return unused.slice(0, standing.length - most);
}

/**
 * Each meal leaves a bridge, where a snake can cross over a body. A board holds at most one for every eight
 * cells.
 */
export const bridges: Mode<Memory, Options> = {
  name: 'bridges',
  about: {
    title: { en: 'Bridges', 'zh-Hans': '桥梁', 'zh-Hant': '橋梁' },
    description: {
      en: 'Meals leave bridges, where you can cross over yourself.',
      'zh-Hans': '每吃一口就留下一座桥，在桥上可以跨过自己。',
      'zh-Hant': '每吃一口就留下一座橋，在橋上可以跨過自己。',
    },
    group: 'board',
    sample: {
      rules: {
        width: 7,
        height: 5,
        start: { head: { x: 2, y: 2 }, length: 11, coiled: true },
        foodAt: [
          { x: 3, y: 2 },
          { x: 1, y: 4 },
        ],
      },
      moves: '...U.L.D..',
    },
  },
  things: {
    bridge: {
      meaning: 'floor',
      label: { en: 'Bridge', 'zh-Hans': '桥', 'zh-Hant': '橋' },
      color: 'prize',
      above: 'across',
      leavesFree: true,
      sprite: [
        { path: 'M3 1h18v22H3Z', color: 'color-mix(in srgb, own 40%, transparent)' },
        {
          path: 'M4 3h16M4 7.5h16M4 12h16M4 16.5h16M4 21h16',
          line: 1,
          color: 'color-mix(in srgb, own 60%, #210)',
        },
        { path: 'M1.3 1.3Q5 12 1.3 22.7M22.7 1.3Q19 12 22.7 22.7', line: 2.4 },
      ],
    },
  },
  events: {
    bridgeBuilt: {
      text: {
        en: 'A bridge is built here.',
        'zh-Hans': '这里架起了一座桥。',
        'zh-Hant': '這裡架起了一座橋。',
      },
      sound: [
        { from: 196, delay: 0.1, wave: 'square' },
        { from: 262, delay: 0.18, wave: 'square' },
      ],
    },
    bridgeCrossed: {
      text: { en: 'You cross over.', 'zh-Hans': '你从桥上跨过去了。', 'zh-Hant': '你從橋上跨過去了。' },
      sound: [
        { from: 392, to: 784 },
        { from: 784, to: 523, delay: 0.09 },
      ],
      burst: 'prize',
    },
  },

  setup(game, options) {
    const { most } = readOptions('bridges', options, (field) => ({
      most: field('most', whole(1, 1000), 24),
    }));
    return { most: Math.min(most, Math.floor(game.room / CELLS_PER_BRIDGE)), standing: [] };
  },

  // Asked with no move, it says no: the body under a bridge is drawn whole.
  isHole: (game, cell, move) => !!move && isBridge(game, cell),

  onEnter(game, { to, heading, snake }) {
    if (!isBridge(game, to)) return;
    if (game.grid[to]! & BODY) emitEvent(game, 'bridgeCrossed', { cell: to, snake });
    else span(game, to, heading);
  },

  onEat(game, snake, item, { standing }) {
    if (!isFood(item) || isBridge(game, item.cell)) return;
    span(game, item.cell, headingAt(snake, 0));
    standing.push(item.cell);
    emitEvent(game, 'bridgeBuilt', { cell: item.cell, snake });
  },

  allowsFood: (game, cell) => !isBridge(game, cell),

  update(game, memory) {
    game.searched += memory.standing.length / SKIMMED;
    const walledUp = memory.standing.filter((cell) => game.grid[cell]! & WALL);
    if (walledUp.length) takeDown(game, memory, walledUp);
    if (memory.standing.length > memory.most) takeDown(game, memory, oldestUnused(game, memory));
  },
};
