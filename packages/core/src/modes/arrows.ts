import {
  cellAt,
  type CellIndex,
  cellsNearHeads,
  emitEvent,
  type Game,
  type GameState,
  lookAlong,
  removeTile,
  setTile,
  type Tile,
  tileAt,
} from '../board';
import { whole } from '../rules/check';
import type { Mode } from '../rules/mode';
import { readOptions } from './shared/options';

const FADING_MOVES = 10;
const REPRIEVE = 3;

interface Options {
  /** The moves for which an arrow shows once the tail has left it, 10 to 1000. Default 40. */
  moves?: number;
}

/** Its `value` is the move on which it is next due to fade or go. */
type Arrow = Tile;

interface Memory {
  readonly moves: number;
  /** The cells of the arrows that are due on each coming move. */
  readonly due: Map<number, CellIndex[]>;
}

const arrowAt = (game: Game, cell: CellIndex): Arrow | undefined =>
  tileAt(game, cell, 'arrow') ?? tileAt(game, cell, 'fadingArrow');

function lay(game: GameState, { cell, name, heading }: Arrow, moves: number, { due }: Memory): void {
  const value = game.tick + moves;
  setTile(game, { cell, name, heading, value });
  if (!due.has(value)) due.set(value, []);
  due.get(value)!.push(cell);
}

/** An arrow works once, so that no ring of them can hold a snake. It gives the one that lay there, if any. */
function spend(game: GameState, cell: CellIndex): Arrow | undefined {
  const arrow = arrowAt(game, cell);
  if (arrow) removeTile(game, cell, arrow.name);
  return arrow;
}

function age(game: GameState, arrow: Arrow, memory: Memory): void {
  const { cell, name, heading } = arrow;
  removeTile(game, cell, name);
  if (name === 'arrow') return lay(game, { cell, name: 'fadingArrow', heading }, FADING_MOVES, memory);
  // A player this near may be counting on it.
  if (cellsNearHeads(game).has(cell)) lay(game, arrow, REPRIEVE, memory);
}

/**
 * Each turn leaves an arrow on the floor for a while, which turns the next snake that crosses it. An arrow
 * works once, never turns a snake straight back or into a crash, and is hollow for its last 10 moves.
 */
export const arrows: Mode<Memory, Options> = {
  name: 'arrows',
  about: {
    title: { en: 'Arrows', 'zh-Hans': '箭头', 'zh-Hant': '箭頭' },
    description: {
      en: 'Each turn leaves an arrow, which turns the next snake to cross it.',
      'zh-Hans': '每次转弯都留下一个箭头，下一条经过的蛇会跟着它转。',
      'zh-Hant': '每次轉彎都留下一個箭頭，下一條經過的蛇會跟著它轉。',
    },
    group: 'board',
    sample: { rules: { width: 7, height: 5, foodAt: [{ x: 1, y: 0 }] }, moves: '..D.R.U.L..' },
  },
  things: {
    arrow: {
      meaning: 'floor',
      label: { en: 'Arrow', 'zh-Hans': '箭头', 'zh-Hant': '箭頭' },
      color: 'prize',
      leavesFree: true,
      sprite: [{ path: 'M12 2.5 21 13h-5.5v8h-7v-8H3Z' }],
    },
    fadingArrow: {
      meaning: 'floor',
      label: { en: 'Fading arrow', 'zh-Hans': '快消失的箭头', 'zh-Hant': '快消失的箭頭' },
      color: 'prize',
      motion: 'beat',
      leavesFree: true,
      sprite: [{ path: 'M12 4 19 12.2h-4.3V20H9.3v-7.8H5Z', line: 1.6 }],
    },
  },
  events: {
    turnedByArrow: {
      text: { en: 'An arrow turns you.', 'zh-Hans': '箭头让你转了向。', 'zh-Hant': '箭頭讓你轉了向。' },
      sound: [{ from: 500, to: 1000, wave: 'sine' }],
      burst: 'prize',
    },
  },

  setup: (_game, options) => ({
    ...readOptions('arrows', options, (field) => ({ moves: field('moves', whole(FADING_MOVES, 1000), 40) })),
    due: new Map(),
  }),

  // An arrow may lead a snake astray, but never straight into a crash.
  steer(game, move) {
    const pointed = arrowAt(game, move.from)?.heading;
    return pointed === undefined || lookAlong(game, move, pointed).stop ? move.heading : pointed;
  },

  onEnter(game, { snake, from, came, heading }, memory) {
    const arrow = spend(game, from);
    if (heading === came) return;
    if (heading === arrow?.heading) return emitEvent(game, 'turnedByArrow', { cell: from, snake });
    const moves = snake.size + memory.moves - FADING_MOVES;
    lay(game, { cell: from, name: 'arrow', heading }, moves, memory);
  },

  // Food would hide the arrow.
  allowsFood: (game, cell) => !arrowAt(game, cell),

  update(game, memory) {
    // An arrow has had its turn even if the move failed, or it would hold a waiting snake for good.
    for (const snake of game.snakes) if (snake.waiting) spend(game, cellAt(snake, 0));
    const due = memory.due.get(game.tick);
    if (!due) return;
    for (const cell of due) {
      const arrow = arrowAt(game, cell);
      if (arrow?.value === game.tick) age(game, arrow, memory);
    }
    memory.due.delete(game.tick);
  },
};
