import { MAX_COUNT, MAX_FOOD_KINDS, MAX_LISTED, MAX_PLAYERS, MAX_SIDE } from '../rules/limits';
import { rejectDamaged } from './envelope';
import {
  CURVE_KEYS,
  type Field,
  fieldsOf,
  FOOD_KEYS,
  PLACED_KEYS,
  type Stored,
  type StoredFields,
  USUAL,
} from './fields';
import { JSON_TEXT, LIST, WHOLE } from './format';
import { FIELD_CONTEXT, FIELD_MODEL, LETTERS } from './model';
import { readBit, type Reader, readNumber } from './reader';

const COORDINATES = 2;
const PARTS_OF_A_START = 4;

/** A few characters can claim a list of any length, so each is held to what sound rules can have, depth by depth. */
function longestLists(field: Field, { width, height }: StoredFields, format: number): readonly number[] {
  const side = (value: Stored): number => Math.min(Number(value), MAX_SIDE) || 0;
  const area = side(width) * side(height);
  const lists: Partial<Record<Field, number[]>> = {
    start: [MAX_PLAYERS, PARTS_OF_A_START, area, COORDINATES],
    speed: [CURVE_KEYS.length],
    foodAt: [MAX_LISTED, format < 3 ? COORDINATES : PLACED_KEYS.length],
    walls: [area],
    portals: [MAX_COUNT, 2, COORDINATES],
    modes: [MAX_COUNT],
    foods: [MAX_FOOD_KINDS, FOOD_KEYS.length],
    options: [MAX_COUNT],
  };
  return lists[field] ?? [];
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return rejectDamaged();
  }
}

function readLeaf(reader: Reader, letters: number): Stored {
  if (!letters) return;
  const json = Array.from({ length: letters }, () => String.fromCharCode(readNumber(reader, LETTERS))).join(
    '',
  );
  const value = parseJson(json);
  return typeof value === 'object' ? rejectDamaged() : (value as Stored);
}

/** `spend` hears the length of each list or text before it is built, and may throw. */
export function readFields(
  reader: Reader,
  format: number,
  spend: (values: number, field: Field) => void,
): StoredFields {
  // The list of foods may be far longer than the board has cells, so equal cells share one value.
  const foodCells = new Map<number, Stored>();
  const shared = (cell: Stored): Stored => {
    const [x, y, ...more] = Array.isArray(cell) ? cell : [];
    if (typeof x !== 'number' || typeof y !== 'number') return rejectDamaged();
    if (more.length) return cell;
    const key = y * MAX_SIDE + x;
    if (!foodCells.has(key)) foodCells.set(key, cell);
    return foodCells.get(key);
  };

  const readValue = (field: Field, longest: readonly number[], depth: number): Stored => {
    const model = FIELD_MODEL + 2 * depth;
    const kind = readNumber(reader, model);
    const size = readNumber(reader, model + 1);
    if (kind === WHOLE) return size;
    spend(size, field);
    if (kind === JSON_TEXT) return readLeaf(reader, size);
    if (kind !== LIST || size > (longest[depth] ?? -1)) rejectDamaged();
    return Array.from({ length: size }, () => {
      const item = readValue(field, longest, depth + 1);
      return field === 'foodAt' && depth === 0 ? shared(item) : item;
    });
  };

  const fields = Object.fromEntries<unknown>(USUAL) as StoredFields;
  for (const [field] of fieldsOf(format)) {
    if (readBit(reader, FIELD_CONTEXT))
      fields[field] = readValue(field, longestLists(field, fields, format), 0);
  }
  return format === 1 ? { ...fields, version: 1 } : fields;
}
