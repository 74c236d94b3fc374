// It imports no mode, so that a bundle holds only those that its caller gives it.
import { checkRules } from '../rules/checkRules';
import { SnakeError } from '../rules/error';
import type { Mode } from '../rules/mode';
import type { Cell, CheckedRules, Rules } from '../rules/rules';
import type { Turn } from '../state/direction';
import { openEnvelope, reject, rejectDamaged } from './envelope';
import { CURVE_KEYS, FOOD_KEYS, optionsText, PLACED_KEYS, type Stored, type StoredFields } from './fields';
import { MAX_VALUES } from './format';
import { createReader, expectEnd } from './reader';
import { parseJson, readFields } from './readFields';
import { turnReader } from './readTurns';

export interface Replay {
  /** With every field filled in, the seed included. */
  rules: Rules;
  /** One per move. An input that could not have changed the game may be left out. */
  turns: Turn[];
  turnBased: boolean;
  /** The seats that a bot steered, if there are any. */
  bots?: number[];
}

const listOf = (value: Stored): Stored[] => (Array.isArray(value) ? value : rejectDamaged());

/** Names the values of a stored object. Anything else is left for `checkRules` to judge. */
function named(value: Stored, keys: readonly string[]): unknown {
  return Array.isArray(value) ? Object.fromEntries(keys.map((key, index) => [key, value[index]])) : value;
}

const cellOf = (value: Stored): unknown => (Array.isArray(value) ? { x: value[0], y: value[1] } : value);

const cellsOf = (value: Stored): unknown[] => listOf(value).map(cellOf);

function startOf(value: Stored): unknown {
  const parts = listOf(value);
  const [head, direction, length, coiled] = parts;
  return parts.length > 1 ? { head: cellOf(head), direction, length, coiled } : { body: cellsOf(parts[0]) };
}

/** A board may have a million walls, so they are checked here, where `checkRules` would copy and sort them. */
function wallsOf(value: Stored, { width, height }: CheckedRules): Cell[] {
  let cell = 0;
  return listOf(value).map((distance, index) => {
    if (!Number.isInteger(distance) || Number(distance) < (index ? 1 : 0)) rejectDamaged();
    cell += Number(distance);
    return cell < width * height ? { x: cell % width, y: Math.floor(cell / width) } : rejectDamaged();
  });
}

/** The replay's options hold, whatever the known mode of that name has. */
function modeOf(name: Stored, options: Stored, known: readonly Mode[]): Mode {
  const mode =
    known.find((each) => each.name === name) ??
    reject(
      'replay-unknown-mode',
      `The replay uses a mode that is not built in, ${JSON.stringify(name)?.slice(0, 60)}. Pass it in the modes option.`,
    );
  if (options === optionsText(mode)) return mode;
  return { ...mode, options: options === undefined ? undefined : parseJson(String(options)) };
}

function checkStored(rules: unknown): CheckedRules {
  try {
    return checkRules(rules as Rules);
  } catch (error) {
    // Options that are nested too deeply to check throw a RangeError.
    return error instanceof SnakeError
      ? reject('replay-bad-rules', error.message, error.field)
      : rejectDamaged();
  }
}

function rulesOf({ options, ...fields }: StoredFields, known: readonly Mode[]): CheckedRules {
  // Each cell is checked once, however often food is listed there.
  const foodCells = [...new Set(listOf(fields.foodAt))];
  const rules = checkStored({
    ...fields,
    start: listOf(fields.start).map(startOf),
    speed: named(fields.speed, CURVE_KEYS),
    foodAt: foodCells.map((food) => named(food, PLACED_KEYS)),
    walls: [],
    portals: listOf(fields.portals).map(cellsOf),
    modes: listOf(fields.modes).map((name, index) => modeOf(name, listOf(options)[index], known)),
    foods: listOf(fields.foods).map((food) => named(food, FOOD_KEYS)),
  });
  const checkedCells = new Map(foodCells.map((cell, index) => [cell, rules.foodAt[index]!]));
  return {
    ...rules,
    walls: wallsOf(fields.walls, rules),
    foodAt: listOf(fields.foodAt).map((cell) => checkedCells.get(cell)!),
  };
}

/** Reads as far as the end of the rules. */
function open(text: string) {
  const envelope = openEnvelope(text);
  const reader = createReader(envelope.bytes);
  let values = 0;
  const fields = readFields(reader, envelope.version, (count) => {
    values += count;
    if (values > MAX_VALUES)
      reject('replay-too-big', `The replay's rules are too big: the limit is ${MAX_VALUES} values.`);
  });
  return { ...envelope, reader, fields };
}

/** The names of the modes that a replay needs. A bad text throws, as in `decodeReplay`. */
export const modeNamesOf = (text: string): string[] => listOf(open(text).fields.modes).map(String);

/** `decodeReplay` with no modes but the `known` ones. Of two with one name, the first counts. */
export function decodeWith(text: string, known: readonly Mode[]): Replay {
  const { turnBased, bots, moves, reader, fields } = open(text);
  const rules = rulesOf(fields, known);
  if (bots.some((seat) => seat >= rules.players)) rejectDamaged();
  const turns = Array.from({ length: moves }, turnReader(reader, rules.players));
  expectEnd(reader);
  return { rules, turns, turnBased, ...(bots.length > 0 && { bots }) };
}
