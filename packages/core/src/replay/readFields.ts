import { rejectDamaged } from './envelope';
import { JSON_TEXT, LIST, USUAL, WHOLE } from './format';
import { DEEPEST_MODEL, FIELD_CONTEXT, FIELD_MODEL, LETTERS } from './model';
import { readBit, type Reader, readNumber } from './reader';

/** A value as a replay holds it, where an object is the list of its values. */
export type Stored = number | string | boolean | undefined | Stored[];

function parseLeaf(json: string): Stored {
  let value: unknown;
  try {
    value = json ? JSON.parse(json) : undefined;
  } catch {
    rejectDamaged();
  }
  return typeof value === 'object' ? rejectDamaged() : (value as Stored);
}

/**
 * Reads the fields in their order. One that has its usual value is that very entry of `USUAL`.
 * `spend` hears the length of each list or text before it is built, and may throw.
 */
export function readFields(reader: Reader, spend: (values: number, field: number) => void): unknown[] {
  const readValue = (model: number, field: number): Stored => {
    const kind = readNumber(reader, model);
    const size = readNumber(reader, model + 1);
    if (kind === WHOLE) return size;
    if (kind === LIST ? model === DEEPEST_MODEL : kind !== JSON_TEXT) rejectDamaged();
    spend(size, field);
    const parts: Stored[] = [];
    while (parts.length < size) {
      parts.push(
        kind === LIST ? readValue(model + 2, field) : String.fromCharCode(readNumber(reader, LETTERS)),
      );
    }
    return kind === LIST ? parts : parseLeaf(parts.join(''));
  };
  return USUAL.map((usual, field) =>
    readBit(reader, FIELD_CONTEXT) ? readValue(FIELD_MODEL, field) : usual,
  );
}
