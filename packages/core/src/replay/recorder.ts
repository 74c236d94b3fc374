import { type Heading, headingOf, NO_HEADING, type Turn, UP } from '../state/direction';
import { isSameJson } from '../rules/json';
import type { CheckedRules } from '../rules/rules';
import { fieldsOf, formatOf, type Stored, storedFields } from './fields';
import {
  checksumOf,
  HISTORIES,
  INPUTS,
  JSON_TEXT,
  LIST,
  MAX_CHARACTERS,
  MAX_MOVES,
  MAX_VALUES,
  WHOLE,
} from './format';
import { FIELD_CONTEXT, FIELD_MODEL, inputContext, LETTERS } from './model';
import { bytesOf, createWriter, writeBit, writeNumber, type Writer } from './writer';

// Every JavaScript runtime has it, but only the DOM and Node typings declare it.
declare function btoa(bytes: string): string;

export interface Recorder {
  /** Call it once per move, with what `advance` got. It keeps no reference to `turn`. */
  record(turn: Turn): void;
  /**
   * The replay of the moves so far, or `undefined` for a game beyond the limits of the format.
   * `bots` lists the seats that a bot has steered.
   */
  finish(turnBased: boolean, bots?: readonly number[]): string | undefined;
}

interface Seat {
  /** The heading of its last input. */
  last: Heading;
  history: number;
  /** Its snake is known to lie along `last`, where a repeat or a reversal does nothing. */
  isAligned: boolean;
}

const isWhole = (value: unknown): value is number => typeof value === 'number' && value === value >>> 0;

/** Gives the number of list items and letters that it wrote. */
export function writeValue(writer: Writer, model: number, value: Stored): number {
  const writeHead = (kind: number, size: number): void => {
    writeNumber(writer, model, kind);
    writeNumber(writer, model + 1, size);
  };
  if (isWhole(value)) {
    writeHead(WHOLE, value);
    return 0;
  }
  if (Array.isArray(value)) {
    writeHead(LIST, value.length);
    return value.reduce<number>((count, item) => count + writeValue(writer, model + 2, item), value.length);
  }
  const json = JSON.stringify(value) ?? '';
  writeHead(JSON_TEXT, json.length);
  for (let index = 0; index < json.length; index++) writeNumber(writer, LETTERS, json.charCodeAt(index));
  return json.length;
}

/** It says whether it wrote an input. One that can change nothing is written as none. */
function writeInput(writer: Writer, seat: Seat, heading: Heading): boolean {
  const context = inputContext(seat.history);
  const spin = (heading - seat.last) & 3;
  const odd = spin & 1;
  const matters = heading !== NO_HEADING && (odd === 1 || !seat.isAligned);
  seat.history = (seat.history * INPUTS) % HISTORIES;
  writeBit(writer, context, Number(matters));
  if (matters) {
    writeBit(writer, context + 2, odd);
    writeBit(writer, context + 4 + 2 * odd, spin >> 1);
    seat.history += spin + 1;
    seat.last = heading;
  }
  return matters;
}

function botMark(bots: readonly number[]): string {
  const bits = bots.reduce((sum, seat) => sum | (1 << seat), 0);
  return bits ? `B${bits.toString(16)}` : '';
}

/** Compresses a game as it is played. `rules` is `game.rules`. */
export function createRecorder(rules: CheckedRules): Recorder {
  const writer = createWriter();
  const stored = storedFields(rules);
  const format = formatOf(rules);
  const seats = rules.start.map((): Seat => ({ last: UP, history: 0, isAligned: false }));
  // Only a mode or a new life can turn a snake without an input.
  const onlyInputsTurn = rules.lives === 1 && !rules.modes.length;
  let values = 0;
  let moves = 0;

  for (const [field, usual] of fieldsOf(format)) {
    const differs = !isSameJson(stored[field], usual);
    writeBit(writer, FIELD_CONTEXT, Number(differs));
    if (differs) values += writeValue(writer, FIELD_MODEL, stored[field]);
  }

  return {
    record(turn) {
      if (++moves > MAX_MOVES) return;
      seats.forEach((seat, index) => {
        const direction = typeof turn === 'string' ? index === 0 && turn : turn?.[index];
        // A snake that starts folded may refuse a first turn to the side.
        if (writeInput(writer, seat, headingOf(direction))) seat.isAligned = onlyInputsTurn && moves > 1;
      });
    },
    finish(turnBased, bots = []) {
      if (moves > MAX_MOVES || values > MAX_VALUES) return;
      const body = btoa(bytesOf(writer)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
      const signed = `s${format}${turnBased ? 't' : 'r'}${botMark(bots)}${moves.toString(36)}-${body}`;
      const text = signed + checksumOf(signed);
      return text.length > MAX_CHARACTERS ? undefined : text;
    },
  };
}
