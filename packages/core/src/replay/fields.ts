// How a replay holds the rules: as lists of plain values, each at a place that is written down here.
import type { Mode } from '../rules/mode';
import type { Cell, CheckedRules, CheckedStart, PlacedFood } from '../rules/rules';

export type Stored = number | string | boolean | undefined | Stored[];

/**
 * The fields in their stored order, each with the value that takes only one bit. These values stay as they are
 * when a default of the engine changes.
 */
export const USUAL = [
  ['width', 18],
  ['height', 16],
  ['seed', 0],
  ['start', [[undefined, 'right', 3, false]]],
  ['players', 1],
  ['edges', 'solid'],
  ['speed', 7],
  ['lives', 1],
  ['winLength', 288],
  ['foodCount', 1],
  ['foodAt', []],
  ['walls', []],
  ['portals', []],
  ['timeLimit', undefined],
  ['modes', []],
  ['foods', []],
  ['options', []],
  ['version', undefined],
  ['winScore', undefined],
  ['restock', true],
] as const;

export type Field = (typeof USUAL)[number][0];
export type StoredFields = Record<Field, Stored>;

/** Format 1 ends with the modes, format 2 with the version, and format 3 has all the fields. */
export const fieldsOf = (format: number) => USUAL.slice(0, [15, 18][format - 1]);

const isPlainCell = ({ kind, label }: PlacedFood): boolean => !kind && !label;

/** A game is written in the oldest format that holds it, so its replay stays what it always was. */
export function formatOf({ version, foods, modes, winScore, restock, foodAt }: CheckedRules): number {
  if (winScore || !restock || !foodAt.every(isPlainCell)) return 3;
  return version === 1 && !foods.length && !optionsOf(modes) ? 1 : 2;
}

// An object is stored as the list of its values under these keys.
export const CURVE_KEYS = ['base', 'add', 'every', 'by', 'min', 'max'] as const;
export const PLACED_KEYS = ['x', 'y', 'kind', 'label'] as const;
export const FOOD_KEYS = ['name', 'points', 'growth', 'weight'] as const;

const storedCell = ({ x, y }: Cell): Stored => [x, y];

const storedFood = (food: PlacedFood): Stored =>
  isPlainCell(food) ? storedCell(food) : PLACED_KEYS.map((key) => food[key]);

function storedStart(start: CheckedStart): Stored {
  if ('body' in start) return [start.body.map(storedCell)];
  const { head, direction, length, coiled } = start;
  return [typeof head === 'object' ? storedCell(head) : head, direction, length, coiled];
}

/** Each wall is its distance from the one before it in reading order. */
function storedWalls({ walls, width }: CheckedRules): Stored {
  const cells = walls.map(({ x, y }) => y * width + x);
  return cells.map((cell, index) => cell - (cells[index - 1] ?? 0));
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same text for equal options, however their keys are ordered. */
export const optionsText = ({ options }: Mode): string | undefined => JSON.stringify(options, withSortedKeys);

/** The options of each mode, if any has some. */
export const optionsOf = (modes: readonly Mode[]): (string | undefined)[] | undefined =>
  modes.some(({ options }) => options !== undefined) ? modes.map(optionsText) : undefined;

export function storedFields(rules: CheckedRules): StoredFields {
  const { start, speed, foodAt, portals, modes, foods } = rules;
  return {
    ...rules,
    start: start.map(storedStart),
    speed: typeof speed === 'object' ? CURVE_KEYS.map((key) => speed[key]) : speed,
    foodAt: foodAt.map(storedFood),
    walls: storedWalls(rules),
    portals: portals.map((pair) => pair.map(storedCell)),
    modes: modes.map(({ name }) => name),
    foods: foods.map((food) => FOOD_KEYS.map((key) => food[key])),
    options: optionsOf(modes) ?? [],
  };
}
