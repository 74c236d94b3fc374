// What the recorder and the decoder agree on. Any change here needs a new VERSION: docs/replays.md has the layout.
import { hashText } from '../random';
import type { CheckedRules } from '../rules';

export const VERSION = 1;

export const MAX_MOVES = 1e6;
export const MAX_CHARACTERS = 1e6;
/** Counts each number, list and letter in the stored rules. */
export const MAX_VALUES = 1e6;

export const CHECKSUM_LENGTH = 7;

export const checksumOf = (text: string): string =>
  (hashText(text) >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');

/**
 * The stored fields, in order. A field with the value given here takes one bit. These belong to the format:
 * they stay as they are when a default of the engine changes.
 */
export const USUAL = {
  width: 18,
  height: 16,
  seed: 0,
  start: [{ direction: 'right', length: 3, coiled: false }],
  players: 1,
  edges: 'solid',
  speed: 7,
  lives: 1,
  winLength: 288,
  foodCount: 1,
  foodAt: [],
  walls: [],
  portals: [],
  timeLimit: undefined,
  modes: [],
} satisfies Record<keyof CheckedRules, unknown>;

export type Field = keyof typeof USUAL;

/** Rules as plain data: each wall is its distance from the last in reading order, and each mode its name. */
export function storedRules(rules: CheckedRules): Record<Field, unknown> {
  let last = 0;
  return {
    ...rules,
    walls: rules.walls.map(({ x, y }) => -last + (last = y * rules.width + x)),
    modes: rules.modes.map((mode) => mode.name),
  };
}

// The kinds of stored value.
export const WHOLE = 0;
export const LIST = 1;
export const JSON_TEXT = 2;

/** A seat's input on one move is 0 for none, or 1 + its quarter turns clockwise from that seat's last one. */
export const INPUTS = 5;
/** The last three inputs of a seat predict its next. */
export const HISTORIES = 125;
