import {
  BODY,
  cellAwayFromHeads,
  type CellIndex,
  emitEvent,
  type GameState,
  type Heading,
  isFood,
  randomBelow,
  removeTile,
  setTile,
  tileAt,
} from '../board';
import { whole } from '../rules/check';
import type { Mode } from '../rules/mode';
import { SURVEYED } from '../state/work';
import { readOptions } from './shared/options';
import { AFTER_MOST } from './shared/order';
import { isNearStart, standsInTheOpen } from './shared/places';

interface Options {
  /** The number of gates at which the oldest makes way for a new one, 1 to 1000. Default 12. */
  most?: number;
}

interface Memory {
  readonly most: number;
  /** Oldest first. */
  standing: CellIndex[];
  /** Meals that have yet to leave their gate. */
  owed: number;
}

const shareAxis = (a: Heading, b: Heading): boolean => a % 2 === b % 2;

function takeDown(game: GameState, memory: Memory, gates: readonly CellIndex[]): void {
  for (const cell of gates) removeTile(game, cell, 'gate');
  memory.standing = memory.standing.filter((cell) => !gates.includes(cell));
}

function putUp(game: GameState, memory: Memory): void {
  const cell = cellAwayFromHeads(game, (place) => standsInTheOpen(game, place) && !isNearStart(game, place));
  if (cell < 0) return;
  setTile(game, { cell, name: 'gate', heading: randomBelow(game, 2) });
  emitEvent(game, 'gateRaised', { cell });
  if (memory.standing.push(cell) <= memory.most) return;
  const oldest = memory.standing.find((gate) => !(game.grid[gate]! & BODY))!;
  takeDown(game, memory, [oldest]);
}

/**
 * Each meal leaves a gate, which can be passed along one axis only. Its rails keep a head that is between them
 * going straight. A gate stands only where all eight cells round it are floor.
 */
export const gates: Mode<Memory, Options> = {
  name: 'gates',
  order: AFTER_MOST,
  about: {
    title: { en: 'Gates', 'zh-Hans': '闸门', 'zh-Hant': '閘門' },
    description: {
      en: 'Meals leave gates. Go between the rails, never across them.',
      'zh-Hans': '每吃一口就留下一道闸门，只能顺着栏杆穿过。',
      'zh-Hant': '每吃一口就留下一道閘門，只能順著欄杆穿過。',
    },
    group: 'board',
    sample: { rules: { width: 7, height: 5, seed: 3, foodAt: [{ x: 3, y: 2 }] }, moves: '.ULUR..D..L.U.' },
  },
  things: {
    gate: {
      meaning: 'obstacle',
      label: { en: 'Gate', 'zh-Hans': '闸门', 'zh-Hant': '閘門' },
      sprite: [
        { path: 'M2.4 2.4v19.2M21.6 2.4v19.2', line: 4.8, color: 'danger' },
        {
          path: 'M9 8.5l3-3.5 3 3.5M9 15.5l3 3.5 3-3.5M12 5.5v13',
          line: 1.8,
          color: 'color-mix(in srgb, danger 65%, field)',
        },
      ],
      admits: (_game, move, gate) => shareAxis(move.heading, gate.heading!),
    },
  },
  events: {
    gateRaised: {
      text: { en: 'A gate goes up.', 'zh-Hans': '出现一道闸门。', 'zh-Hant': '出現一道閘門。' },
      sound: [{ from: 180, to: 260, delay: 0.12, wave: 'square' }],
      burst: 'danger',
    },
    gatePassed: { sound: [{ from: 660, to: 880, wave: 'sine' }] },
  },

  setup: (_game, options) => ({
    ...readOptions('gates', options, (field) => ({ most: field('most', whole(1, 1000), 12) })),
    standing: [],
    owed: 0,
  }),

  // The rails guide a head that is between them, so an early turn is no crash.
  steer(game, { from, came, heading }) {
    const gate = tileAt(game, from, 'gate');
    return gate && !shareAxis(heading, gate.heading!) ? came : heading;
  },

  onEnter(game, { to, snake }) {
    if (tileAt(game, to, 'gate')) emitEvent(game, 'gatePassed', { cell: to, snake });
  },

  onEat(_game, _snake, item, memory) {
    if (isFood(item)) memory.owed++;
  },

  update(game, memory) {
    if (game.events.some(({ type }) => type === 'wall')) {
      game.searched += SURVEYED * memory.standing.length;
      const hemmedIn = memory.standing.filter((cell) => !standsInTheOpen(game, cell));
      takeDown(game, memory, hemmedIn);
    }
    for (; memory.owed > 0; memory.owed--) putUp(game, memory);
  },
};
