import { checkRules } from '../rules/checkRules';
import type { Turn } from '../state/direction';
import type { Mode } from '../rules/mode';
import * as builtIn from '../modes';
import type { Rules } from '../rules/rules';
import { openEnvelope, reject, rejectDamaged } from './envelope';
import { FIELDS, MAX_VALUES, USUAL } from './format';
import { createReader } from './reader';
import { readFields } from './readFields';
import { readTurns } from './readTurns';

export interface DecodeOptions {
  /** Your own modes that the replay may name. One with the name of a built-in mode takes its place. */
  modes?: readonly Mode[];
}

export interface Replay {
  /** With every field filled in, the seed included. */
  rules: Rules;
  /** One per move. An input that could not have changed the game may be left out. */
  turns: Turn[];
  turnBased: boolean;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : rejectDamaged());

/** Names the values of a stored object. Anything else is left for `checkRules` to judge. */
function named(value: unknown, keys: readonly string[]): unknown {
  return Array.isArray(value) ? Object.fromEntries(keys.map((key, index) => [key, value[index]])) : value;
}

const cellOf = (value: unknown): unknown => (Array.isArray(value) ? { x: value[0], y: value[1] } : value);

const cellsOf = (value: unknown): unknown[] => listOf(value).map(cellOf);

function startOf(value: unknown): unknown {
  const [first, ...others] = listOf(value);
  return others.length
    ? named([cellOf(first), ...others], ['head', 'direction', 'length', 'coiled'])
    : { body: cellsOf(first) };
}

function wallsOf(value: unknown, width: number): unknown[] {
  let cell = 0;
  return listOf(value).map((distance) => {
    cell += typeof distance === 'number' ? distance : rejectDamaged();
    return { x: cell % width, y: Math.floor(cell / width) };
  });
}

function modesOf(value: unknown, custom: readonly Mode[]): Mode[] {
  const known = [...custom, ...Object.values(builtIn)];
  return listOf(value).map(
    (name) =>
      known.find((mode) => mode.name === name) ??
      reject(
        `The replay uses a mode that is not built in, ${JSON.stringify(name)?.slice(0, 60)}. Pass it in the modes option.`,
      ),
  );
}

function rulesOf(fields: readonly unknown[], custom: readonly Mode[]): Rules {
  const expanders: { [Field in keyof Rules]?: (value: unknown) => unknown } = {
    start: (value) => listOf(value).map(startOf),
    speed: (value) => named(value, ['base', 'add', 'every', 'by', 'min', 'max']),
    foodAt: cellsOf,
    walls: (value) => wallsOf(value, fields[0] as number),
    portals: (value) => listOf(value).map(cellsOf),
    modes: (value) => modesOf(value, custom),
  };
  const values = FIELDS.map((field, index) => {
    const value = fields[index];
    const expand = expanders[field];
    return expand && value !== USUAL[index] ? expand(value) : value;
  });
  return named(values, FIELDS) as Rules;
}

/** Reads a replay without playing it. A bad one throws a `SnakeError` with the reason. */
export function decodeReplay(text: string, options?: DecodeOptions): Replay {
  const { modes: custom } = checkRules({ modes: options?.modes });
  const { turnBased, moves, bytes } = openEnvelope(text);
  const reader = createReader(bytes);
  let values = 0;
  const fields = readFields(reader, (count) => {
    if ((values += count) > MAX_VALUES)
      reject(`The replay's rules are too big: the limit is ${MAX_VALUES} values.`);
  });
  const rules = checkRules(rulesOf(fields, custom));
  return { rules, turns: readTurns(reader, rules.players, moves), turnBased };
}
