import { type Check, type Field, list, number, object, ofType, oneOf, only, whole } from './check';
import { checkFoods, checkShortText } from './checkFoods';
import { checkModes } from './checkMode';
import { DIRECTIONS, directionOf, DOWN, LEFT, RIGHT, UP } from '../state/direction';
import { refuse } from './error';
import { MAX_COUNT, MAX_LISTED, MAX_PLAYERS, MAX_SIDE, MAX_SPEED, MIN_SPEED } from './limits';
import type { Cell, CheckedRules, CheckedStart, Rules } from './rules';

const DEFAULT_SPEED = 7;
const SEAT_HEADINGS = [RIGHT, LEFT, DOWN, UP];

const checkSeed: Check<number | string> = (value, field) =>
  (typeof value === 'string' ? value.length <= MAX_COUNT : Number.isFinite(value))
    ? (value as number | string)
    : refuse(field, `a finite number or a string of up to ${MAX_COUNT} characters`, value);

const checkSpeed: Check<CheckedRules['speed']> = (value, name) => {
  const rate = number(MIN_SPEED, MAX_SPEED);
  if (typeof value !== 'object') return rate(value, name);
  return object((field) => {
    const min = field('min', rate, MIN_SPEED);
    return {
      base: field('base', number(0, MAX_SPEED), DEFAULT_SPEED),
      add: field('add', number(-MAX_SPEED, MAX_SPEED), 1),
      every: field('every', whole(1, MAX_LISTED), 1),
      by: field('by', oneOf('food', 'length'), 'food' as const),
      min,
      max: field('max', number(min, MAX_SPEED), MAX_SPEED),
    };
  })(value, name);
};

/** `more` reads the fields that such a cell may have beside `x` and `y`. */
function cellOn<More>(width: number, height: number, more?: (field: Field) => More): Check<Cell & More> {
  const column = whole(0, width - 1);
  const row = whole(0, height - 1);
  return object(
    (field, { x, y }, name) =>
      ({ x: column(x, `${name}.x`), y: row(y, `${name}.y`), ...more?.(field) }) as Cell & More,
  );
}

function startOf(seat: number, cell: Check<Cell>, longest: number): Check<CheckedStart> {
  const place: Check<Cell | 'center' | 'random'> = (value, field) =>
    (typeof value === 'string' ? oneOf('center', 'random') : cell)(value, field);
  return object((field) => {
    const body = field('body', list(cell, 1, longest));
    return body
      ? { body }
      : {
          head: field('head', place),
          direction: field('direction', oneOf(...DIRECTIONS), directionOf(SEAT_HEADINGS[seat]!)),
          length: field('length', whole(1, longest), 3),
          coiled: field('coiled', ofType<boolean>('boolean'), false),
        };
  });
}

export const startField = (seat: number, several: boolean): string =>
  `rules.start${several ? `[${seat}]` : ''}`;

const readingOrder = (a: Cell, b: Cell): number => a.y - b.y || a.x - b.x;

/** Checks each field by itself. `createGame` finds what only shows on the board, such as a start on a wall. */
export function checkRules(rules: Rules): CheckedRules {
  return object((field): CheckedRules => {
    const width = field('width', whole(2, MAX_SIDE), 18);
    const height = field('height', whole(2, MAX_SIDE), 16);
    const area = width * height;
    const cell = cellOn(width, height);
    const foods = field('foods', checkFoods, []);
    const kind = only<string>('the name of one of rules.foods', (value) =>
      foods.some(({ name }) => name === value),
    );
    const food = cellOn(width, height, (own) => ({
      kind: own('kind', kind),
      label: own('label', checkShortText),
    }));

    const given: unknown = rules.start === undefined ? {} : rules.start;
    const several = Array.isArray(given);
    const starts = several ? list((start) => start, 1, MAX_PLAYERS)(given, 'rules.start') : [given];
    const players = field('players', whole(1, MAX_PLAYERS), starts.length);

    return {
      width,
      height,
      seed: field('seed', checkSeed, 0),
      // A start beyond the last player is checked too, then left out.
      start: Array.from({ length: Math.max(players, starts.length) }, (_, seat) =>
        startOf(seat, cell, area - 1)(seat < starts.length ? starts[seat] : {}, startField(seat, several)),
      ).slice(0, players),
      players,
      edges: field('edges', oneOf('solid', 'wrap'), 'solid' as const),
      speed: field('speed', checkSpeed, DEFAULT_SPEED),
      lives: field('lives', whole(1, MAX_COUNT), 1),
      winLength: field('winLength', whole(2, area), area),
      winScore: field('winScore', whole(1, MAX_LISTED)),
      foodCount: field('foodCount', whole(1, MAX_COUNT), 1),
      foodAt: field('foodAt', list(food, 0, MAX_LISTED), []),
      restock: field('restock', ofType<boolean>('boolean'), true),
      walls: field('walls', list(cell, 0, MAX_LISTED), [])
        .sort(readingOrder)
        .filter((wall, index, walls) => !index || readingOrder(wall, walls[index - 1]!)),
      portals: field('portals', list(list(cell, 2, 2), 0, MAX_COUNT), []) as [Cell, Cell][],
      timeLimit: field('timeLimit', number(1, MAX_LISTED)),
      modes: field('modes', checkModes, []),
      foods,
      version: field('version', oneOf(1)),
    };
  })(rules, 'rules');
}
