// The controls of an example are its own props, such as `speed = 7`. Its file is the one place that has their values.
import type { Expression } from '../../apps/demo/src/code/expression';
import { literalOf } from '../../apps/demo/src/code/literal';

const defaultOf = (prop: string): RegExp =>
  new RegExp(String.raw`(?<=[{,]\s+${prop} = )(?:'[^']*'|[\d.]+|true|false)`);

export function defaultIn(file: string, prop: string): unknown {
  const [literal] = defaultOf(prop).exec(file) ?? [];
  if (!literal) throw new Error(`The example has no default for ${prop}.`);
  return literal.startsWith("'") ? literal.slice(1, -1) : JSON.parse(literal);
}

/** The file, with these values as its defaults. */
export const withDefaults = (file: string, values: Record<string, unknown>): string =>
  Object.entries(values).reduce(
    (code, [prop, value]) =>
      value === undefined ? code : code.replace(defaultOf(prop), () => literalOf(value as Expression)),
    file,
  );
