// What the recorder and the decoder agree on. Any change here needs a new VERSION: docs/internals/replay-format.md has the layout.
import { hashText } from '../state/random';

export const VERSION = 3;

export const MAX_MOVES = 1e6;
export const MAX_CHARACTERS = 1e6;
/** Counts each item of a list and each letter in the stored rules. */
export const MAX_VALUES = 1e6;

export const CHECKSUM_LENGTH = 7;

export const checksumOf = (text: string): string =>
  (hashText(text) >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');

// The kinds of stored value.
export const WHOLE = 0;
export const LIST = 1;
export const JSON_TEXT = 2;

/** A seat's input on one move is 0 for none, or 1 + its quarter turns clockwise from that seat's last one. */
export const INPUTS = 5;
/** The last three inputs of a seat predict its next. */
export const HISTORIES = 125;
