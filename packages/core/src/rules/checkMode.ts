import { asObject, type Check, each, fields, list, ofType, oneOf, record } from './check';
import { refuse } from './error';
import { HOOKS } from './hooks';
import { isSameJson } from './json';
import type { Mode } from './mode';
import { textIn } from './text';

const MAX_MODES = 1000;

const checkThing: Check = (value, field) =>
  oneOf('wanted', 'harmful', 'obstacle', 'floor')(asObject(value, field).meaning, `${field}.meaning`);

/** A replay stores options as JSON, so anything else would play another game there. */
const checkJson: Check<void> = (value, field) => {
  const isPlain =
    Array.isArray(value) || (value && Object.getPrototypeOf(value)?.constructor.name === 'Object');
  if (isPlain) {
    for (const [key, part] of Object.entries(value as object)) {
      if (part !== undefined || Array.isArray(value)) checkJson(part, `${field}.${key}`);
    }
  } else if (!(value === null || Number.isFinite(value) || ['string', 'boolean'].includes(typeof value))) {
    refuse(field, 'plain JSON', value);
  }
};

/** A misspelt hook would silently do nothing. The mode itself is kept, not a copy. */
const checkMode: Check<Mode> = (value, name) => {
  ofType('string')(asObject(value, name).name, `${name}.name`);
  fields({
    name: ofType('string'),
    order: ofType('number'),
    options: checkJson,
    ...each('about events conflicts', asObject),
    things: record(checkThing),
    ...each('harmless takesOptions', ofType('boolean')),
    ...each(HOOKS.join(' '), ofType('function')),
  })(value, name);
  const mode = value as Mode;
  if (mode.takesOptions === false && mode.options !== undefined && !isSameJson(mode.options, {})) {
    refuse(`${mode.name}.options`, `left out, as ${mode.name} has no options`, mode.options);
  }
  return mode;
};

const byOrder = (a: Mode, b: Mode): number => (a.order ?? 0) - (b.order ?? 0) || (a.name < b.name ? -1 : 1);

/** Sorted, so that a set of modes plays the same however it is listed. */
export const checkModes: Check<Mode[]> = (value, field) => {
  const modes = list(checkMode, 0, MAX_MODES)(value, field);
  const names = new Set<string>();
  for (const { name } of modes) {
    if (names.has(name)) refuse(field, 'free of repeated names', name);
    names.add(name);
  }
  for (const { name, conflicts = {} } of modes) {
    for (const [other, reason] of Object.entries(conflicts)) {
      if (names.has(other)) refuse(field, `modes that go together (${textIn(reason, 'en')})`, [name, other]);
    }
  }
  return modes.sort(byOrder);
};
