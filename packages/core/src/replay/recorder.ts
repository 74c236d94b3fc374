import { headingOf, type Turn } from '../state/direction';
import type { CheckedRules } from '../rules/rules';
import {
  checksumOf,
  HISTORIES,
  INPUTS,
  JSON_TEXT,
  LIST,
  MAX_CHARACTERS,
  MAX_MOVES,
  MAX_VALUES,
  storedFields,
  USUAL,
  VERSION,
  WHOLE,
} from './format';
import {
  createCounts,
  FIELD_CONTEXT,
  FIELD_MODEL,
  FULL_RANGE,
  inputContext,
  LETTERS,
  numberContext,
  split,
} from './model';

// Every JavaScript runtime has it, but only the DOM and Node typings declare it.
declare function btoa(bytes: string): string;

export interface Recorder {
  /** Call it once per move, with what `advance` got. It keeps no reference to `turn`. */
  record(turn: Turn): void;
  /** The replay of the moves so far, or `undefined` for a game beyond the limits of the format. */
  finish(turnBased: boolean): string | undefined;
}

/** Added to a seat's last direction while that says nothing certain about the axis that its snake is on. */
const UNSURE = 4;

/** Compresses a game as it is played. `rules` is `game.rules`. */
export function createRecorder(rules: CheckedRules): Recorder {
  const counts = createCounts();
  const seats = rules.start.map(() => ({ last: UNSURE, history: 0 }));
  // Only a mode or a new life can turn a snake without an input.
  const onlyInputsTurn = rules.lives + rules.modes.length < 2;
  let bytes: string[] = [];
  let low = 0;
  let high = FULL_RANGE;
  let values = 0;
  let moves = 0;

  const writeBit = (context: number, bit: number): number => {
    const middle = split(counts, context, low, high);
    counts[context + bit]!++;
    if (bit) low = middle + 1;
    else high = middle;
    while (low >> 16 === high >> 16) {
      bytes.push(String.fromCharCode(low >> 16));
      low = (low << 8) & FULL_RANGE;
      high = ((high << 8) & FULL_RANGE) | 255;
    }
    return bit;
  };

  const writeNumber = (model: number, value: number): void => {
    let prefix = 1;
    for (const digit of (value + 1).toString(2).slice(1)) {
      writeBit(numberContext(model, prefix), 1);
      prefix += prefix + writeBit(numberContext(model, prefix) + 2, +digit);
    }
    writeBit(numberContext(model, prefix), 0);
  };

  const writeValue = (model: number, value: unknown): void => {
    const kind = typeof value === 'object' ? LIST : value === (value as number) >>> 0 ? WHOLE : JSON_TEXT;
    const parts: unknown[] = Object.values(kind === JSON_TEXT ? (JSON.stringify(value) ?? '') : value!);
    values += parts.length;
    writeNumber(model, kind);
    writeNumber(model + 1, kind ? parts.length : (value as number));
    for (const part of parts) {
      if (kind === LIST) writeValue(model + 2, part);
      else writeNumber(LETTERS, (part as string).charCodeAt(0));
    }
  };

  storedFields(rules).forEach((value, index) => {
    const differs = JSON.stringify(value) !== JSON.stringify(USUAL[index]);
    if (writeBit(FIELD_CONTEXT, +differs)) writeValue(FIELD_MODEL, value);
  });

  return {
    record(turn) {
      if (++moves > MAX_MOVES) bytes = [];
      else {
        seats.forEach((seat, index) => {
          const heading = headingOf(typeof turn === 'string' ? !index && turn : turn?.[index]);
          const context = inputContext(seat.history);
          const spin = (heading - seat.last) & 3;
          // After an input the snake is on that axis, where a repeat or a reversal does nothing.
          const matters = heading >= 0 && !(onlyInputsTurn && seat.last < UNSURE && !(spin & 1));
          seat.history = (seat.history * INPUTS) % HISTORIES;
          if (writeBit(context, +matters)) {
            writeBit(context + 4 + 2 * writeBit(context + 2, spin & 1), spin >> 1);
            seat.history += spin + 1;
            // A snake that starts folded may refuse a first turn to the side.
            seat.last = moves > 1 ? heading : heading + UNSURE;
          }
        });
      }
    },
    finish(turnBased) {
      const body = btoa(bytes.join('') + String.fromCharCode((low >> 16) + 1))
        .replaceAll('+', '-')
        .replaceAll('/', '_')
        .replaceAll('=', '');
      let text = `s${VERSION}${turnBased ? 't' : 'r'}${moves.toString(36)}-${body}`;
      text += checksumOf(text);
      return moves > MAX_MOVES || values > MAX_VALUES || text.length > MAX_CHARACTERS ? undefined : text;
    },
  };
}
