import {
  cellAt,
  cellAwayFromHeads,
  type CellIndex,
  emitEvent,
  type Game,
  type GameState,
  isFood,
  isWalledUp,
  removeTile,
  setTile,
  type Snake,
  strike,
  tileAt,
} from '../board';
import { whole } from '../rules/check';
import type { Layer } from '../rules/appearance';
import type { Mode } from '../rules/mode';
import { isWithin, shifted } from './shared/geometry';
import { readOptions } from './shared/options';
import { STRIKES } from './shared/order';
import { headsOf, isNearStart, standsInTheOpen } from './shared/places';

/** A head lights a mine from the ring of cells just outside its blast. */
const SENSING_RANGE = 2;
const BURNING_MOVES = 10;
const MOST_MINES = 16;

interface Options {
  /** The moves from lighting to the blast, 4 to 100. Default 6. */
  fuse?: number;
}

interface Mine {
  readonly cell: CellIndex;
  /** It goes through these in order, and each is also the name of its tile. */
  stage: 'mine' | 'litMine' | 'fire';
  /** The move on which its fuse or its fire ends. */
  until: number;
}

interface Memory {
  readonly fuse: number;
  mines: Mine[];
  /** Meals that have yet to plant their mine. */
  owed: number;
}

const BALL: Layer = { path: 'M11 13.5h.01', line: 18 };
const CAP: Layer = { path: 'M14 10l3-3.2', line: 5 };
const SHINE: Layer = { path: 'M5.5 13a5.5 5.5 0 0 1 4.5-5', line: 2, color: 'field' };

const STEPS = [-1, 0, 1];

function blastOf(game: Game, mine: Mine): CellIndex[] {
  const cells: CellIndex[] = [];
  for (const right of STEPS) {
    for (const down of STEPS) {
      const cell = shifted(game, mine.cell, right, down);
      if (!isWalledUp(game, cell)) cells.push(cell);
    }
  }
  return cells;
}

const senses = (game: Game, mine: CellIndex, cell: CellIndex): boolean =>
  isWithin(game, SENSING_RANGE, mine, cell);

function plant(game: GameState, { mines }: Memory): void {
  if (mines.length >= MOST_MINES) return;
  const heads = headsOf(game);
  const cell = cellAwayFromHeads(
    game,
    (place) =>
      standsInTheOpen(game, place) &&
      !isNearStart(game, place) &&
      !heads.some((head) => senses(game, place, head)) &&
      !mines.some((mine) => mine.stage !== 'mine' && senses(game, place, mine.cell)),
  );
  if (cell < 0) return;
  mines.push({ cell, stage: 'mine', until: 0 });
  setTile(game, { cell, name: 'mine' });
  emitEvent(game, 'minePlanted', { cell });
}

/** Blasts may overlap, so the marks of the other mines are laid again. */
function remark(game: GameState, changed: Mine, { mines }: Memory): void {
  for (const name of ['mine', 'litMine']) removeTile(game, changed.cell, name);
  for (const cell of blastOf(game, changed)) {
    for (const name of ['blastArea', 'fire']) removeTile(game, cell, name);
  }
  for (const mine of mines) {
    if (mine.stage === 'mine' || !senses(game, mine.cell, changed.cell)) continue;
    const name = mine.stage === 'fire' ? 'fire' : 'blastArea';
    for (const cell of blastOf(game, mine)) {
      const showsMine = name === 'blastArea' && cell === mine.cell;
      if (!showsMine && !tileAt(game, cell, name)) setTile(game, { cell, name });
    }
  }
}

function light(game: GameState, mine: Mine, memory: Memory): void {
  mine.stage = 'litMine';
  mine.until = game.tick + memory.fuse;
  remark(game, mine, memory);
  emitEvent(game, 'fuseLit', { cell: mine.cell });
}

function clear(game: GameState, mine: Mine, memory: Memory): void {
  memory.mines = memory.mines.filter((other) => other !== mine);
  remark(game, mine, memory);
}

function explode(game: GameState, mine: Mine, memory: Memory): void {
  mine.stage = 'fire';
  mine.until = game.tick + BURNING_MOVES;
  remark(game, mine, memory);
  emitEvent(game, 'blast', { cell: mine.cell });
  for (const other of memory.mines) {
    if (other.stage === 'mine' && senses(game, other.cell, mine.cell)) light(game, other, memory);
  }
}

function snakesIn(game: Game, mines: readonly Mine[]): Snake[] {
  const cells = mines.flatMap((mine) => blastOf(game, mine));
  return game.snakes.filter((snake) => snake.lives && cells.includes(cellAt(snake, 0)));
}

/** All the blasts of a move strike at once, so that no player is the first to fall. */
function burnFuses(game: GameState, memory: Memory): void {
  const due = memory.mines.filter(({ stage, until }) => stage !== 'mine' && until <= game.tick);
  if (!due.length) return;
  const blasts = due.filter(({ stage }) => stage === 'litMine');
  const fires = due.filter(({ stage }) => stage === 'fire');
  // A head may walk through fire only while it is in one, so that does not go out under it.
  for (const fire of fires) if (!snakesIn(game, [fire]).length) clear(game, fire, memory);
  for (const mine of blasts) explode(game, mine, memory);
  const caught = snakesIn(game, blasts);
  if (caught.length) strike(game, caught, 'fire');
}

/**
 * Meals plant mines. Passing close lights the fuse, and then the blast sets the cells around it on fire. There
 * are up to 16. A blast lights the mines nearby, and a head that goes straight past is out in time. A crash
 * puts out every fuse and fire.
 */
export const mines: Mode<Memory, Options> = {
  name: 'mines',
  order: STRIKES,
  about: {
    title: { en: 'Mines', 'zh-Hans': '地雷', 'zh-Hant': '地雷' },
    description: {
      en: 'Meals plant mines. Come close and the fuse is lit: keep your head out of the blast and its fire.',
      'zh-Hans': '每吃一口就埋下一颗地雷。靠近会点燃引信，别让头碰到爆炸和火焰。',
      'zh-Hant': '每吃一口就埋下一顆地雷。靠近會點燃引信，別讓頭碰到爆炸和火焰。',
    },
    group: 'board',
    sample: { rules: { width: 7, height: 5, foodAt: [{ x: 3, y: 2 }] }, moves: '.ULUR..DLDL..' },
  },
  things: {
    mine: {
      meaning: 'obstacle',
      label: { en: 'Mine', 'zh-Hans': '地雷', 'zh-Hant': '地雷' },
      color: 'danger',
      sprite: [BALL, CAP, SHINE, { path: 'M16.5 7.5q1.5-5 5.5-4', line: 1.8 }],
    },
    litMine: {
      meaning: 'obstacle',
      label: { en: 'Lit mine', 'zh-Hans': '点燃的地雷', 'zh-Hant': '點燃的地雷' },
      color: 'danger',
      motion: 'shake',
      sprite: [
        BALL,
        CAP,
        SHINE,
        { path: 'M19.5 0l1.2 3.3L24 4.5l-3.3 1.2L19.5 9l-1.2-3.3L15 4.5l3.3-1.2Z', color: 'prize' },
      ],
    },
    blastArea: {
      meaning: 'harmful',
      label: { en: 'Blast area', 'zh-Hans': '爆炸范围', 'zh-Hant': '爆炸範圍' },
      color: 'danger',
      leavesFree: true,
      above: true,
      sprite: [
        {
          path: 'M0 4V0h4ZM0 20 20 0h4v4L4 24H0ZM20 24l4-4v4Z',
          color: 'color-mix(in srgb, own 45%, transparent)',
        },
      ],
    },
    fire: {
      meaning: 'obstacle',
      label: { en: 'Fire', 'zh-Hans': '火焰', 'zh-Hant': '火焰' },
      color: 'danger',
      motion: 'beat',
      leavesFree: true,
      sprite: [
        {
          path: 'M12 .5l2.6 5.7 6.4-3.2-3 6.4 5.5 2.6-5.5 2.6 3 6.4-6.4-3.2L12 23.5l-2.6-5.7L3 21l3-6.4L.5 12 6 9.4 3 3l6.4 3.2Z',
        },
        { path: 'M12 7l1.6 3.4L17 12l-3.4 1.6L12 17l-1.6-3.4L7 12l3.4-1.6Z', color: 'field' },
      ],
      // A snake that was spared the blast can still get out.
      admits: (game, { from }) => !!tileAt(game, from, 'fire'),
    },
  },
  events: {
    minePlanted: {
      text: { en: 'A mine is planted.', 'zh-Hans': '埋下了一颗地雷。', 'zh-Hant': '埋下了一顆地雷。' },
      sound: [{ from: 160, to: 110, delay: 0.12 }],
    },
    fuseLit: {
      text: {
        en: 'A fuse is lit. Keep away.',
        'zh-Hans': '引信点燃了，快躲开。',
        'zh-Hant': '引信點燃了，快躲開。',
      },
      sound: [{ from: 900, to: 1500, wave: 'sawtooth' }],
    },
    fuseShort: {
      text: { en: 'Three moves to the blast.', 'zh-Hans': '还有三步就爆炸。', 'zh-Hant': '還有三步就爆炸。' },
      sound: [{ from: 1250, wave: 'square' }],
    },
    fuseSpent: {
      text: { en: 'One move to the blast.', 'zh-Hans': '下一步就爆炸。', 'zh-Hant': '下一步就爆炸。' },
      sound: [{ from: 1660, wave: 'square' }],
    },
    blast: {
      text: { en: 'A mine explodes.', 'zh-Hans': '地雷爆炸了。', 'zh-Hant': '地雷爆炸了。' },
      sound: [
        { from: 180, to: 40, wave: 'sawtooth' },
        { from: 90, to: 30, delay: 0.06, wave: 'square' },
      ],
      burst: 'danger',
    },
  },

  setup: (_game, options) => ({
    ...readOptions('mines', options, (field) => ({ fuse: field('fuse', whole(4, 100), 6) })),
    mines: [],
    owed: 0,
  }),

  onEat(_game, _snake, item, memory) {
    if (isFood(item)) memory.owed++;
  },

  update(game, memory) {
    burnFuses(game, memory);
    // A crash puts out every fuse and fire, or a snake could be put back in the middle of one.
    if (game.events.some(({ type }) => type === 'crash')) {
      for (const mine of memory.mines) if (mine.stage !== 'mine') clear(game, mine, memory);
    }
    const heads = headsOf(game);
    game.searched += memory.mines.length * heads.length;
    for (const mine of memory.mines) {
      const { cell } = mine;
      if (mine.stage === 'mine' && heads.some((head) => senses(game, cell, head))) light(game, mine, memory);
      if (mine.stage !== 'litMine') continue;
      const movesLeft = mine.until - game.tick;
      setTile(game, { cell, name: 'litMine', timeLeft: movesLeft / memory.fuse });
      if (movesLeft === 3) emitEvent(game, 'fuseShort', { cell });
      if (movesLeft === 1) emitEvent(game, 'fuseSpent', { cell });
    }
    for (; memory.owed > 0; memory.owed--) plant(game, memory);
  },
};
