// What the recorder and the decoder agree on. Any change here needs a new VERSION: docs/replays.md has the layout.
import { hashText } from '../state/random';
import type { CheckedRules } from '../rules/rules';

export const VERSION = 1;

export const MAX_MOVES = 1e6;
export const MAX_CHARACTERS = 1e6;
/** Counts each item of a list and each letter in the stored rules. */
export const MAX_VALUES = 1e6;

export const CHECKSUM_LENGTH = 7;

export const checksumOf = (text: string): string =>
  (hashText(text) >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');

/** The stored fields, in order. `checkRules` gives them in this order, so the recorder ships no names. */
export const FIELDS = [
  'width',
  'height',
  'seed',
  'start',
  'players',
  'edges',
  'speed',
  'lives',
  'winLength',
  'foodCount',
  'foodAt',
  'walls',
  'portals',
  'timeLimit',
  'modes',
] as const;

/** A field with the value given here takes one bit. These stay as they are when a default of the engine changes. */
export const USUAL: readonly unknown[] = [
  18,
  16,
  0,
  [{ head: undefined, direction: 'right', length: 3, coiled: false }],
  1,
  'solid',
  7,
  1,
  288,
  1,
  [],
  [],
  [],
  undefined,
  [],
];

/** The fields as plain data: each wall is its distance from the last in reading order, and each mode its name. */
export function storedFields(rules: CheckedRules): unknown[] {
  let last = 0;
  return Object.values({
    ...rules,
    walls: rules.walls.map(({ x, y }) => -last + (last = y * rules.width + x)),
    modes: rules.modes.map((mode) => mode.name),
  });
}

// The kinds of stored value.
export const WHOLE = 0;
export const LIST = 1;
export const JSON_TEXT = 2;

/** A seat's input on one move is 0 for none, or 1 + its quarter turns clockwise from that seat's last one. */
export const INPUTS = 5;
/** The last three inputs of a seat predict its next. */
export const HISTORIES = 125;
