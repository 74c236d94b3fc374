import { refuse } from './error';

/** Turns unchecked input into a value of its own, or throws a `SnakeError` that names `field`. */
export type Check<T = unknown> = (value: unknown, field: string) => T;

/** `accepted` completes the sentence "… must be". */
export function only<T>(accepted: string, isGood: (value: unknown) => unknown): Check<T> {
  return (value, field) => (isGood(value) ? (value as T) : refuse(field, accepted, value));
}

export function number(min: number, max: number, whole = false): Check<number> {
  return (value, field) =>
    typeof value === 'number' && value >= min && value <= max && !(whole && value % 1)
      ? value + 0 // Turns -0 into 0.
      : refuse(field, `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`, value);
}

export const whole = (min: number, max: number): Check<number> => number(min, max, true);

export function ofType<T>(type: string): Check<T> {
  return only(`a ${type}`, (value) => typeof value === type);
}

export function oneOf<const T>(...options: readonly T[]): Check<T> {
  return only(`one of ${options.join(', ')}`, (value) => options.includes(value as T));
}

export function list<T>(check: Check<T>, min = 0, max = Infinity): Check<T[]> {
  const size = max < Infinity ? ` of ${min === max ? min : `${min} to ${max}`} items` : '';
  return (value, field) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, (item, index) => check(item, `${field}[${index}]`))
      : refuse(field, `an array${size}`, value);
}

/** Checks one field of an object. A missing field gives `fallback`. */
export type Field = <T, Fallback = undefined>(
  key: string,
  check: Check<T>,
  fallback?: Fallback,
) => T | Fallback;

/**
 * An object has exactly the fields that `read` returns, in that order; any other is a misspelling. `read` takes
 * optional fields through `field`, and checks required ones itself.
 */
export function object<T extends object>(
  read: (field: Field, input: Record<string, unknown>, name: string) => T,
): Check<T> {
  return (value, name) => {
    const input = asObject(value, name);
    const checked = read(
      (key, check, fallback) => (input[key] === undefined ? fallback! : check(input[key], `${name}.${key}`)),
      input,
      name,
    );
    const known = Object.keys(checked);
    for (const key in input) {
      if (input[key] !== undefined && !known.includes(key)) {
        refuse(`${name}.${key}`, `left out, as the only fields are ${known.join(', ')}`, input[key]);
      }
    }
    return checked;
  };
}

/** An object whose fields are all optional, and among these. */
export const fields = (checks: Record<string, Check>): Check =>
  object((field) =>
    Object.fromEntries(Object.entries(checks).map(([key, check]) => [key, field(key, check)])),
  );

/** The same check for each of these space-separated keys, to be spread into those of `fields`. */
export const each = (keys: string, check: Check): Record<string, Check> =>
  Object.fromEntries(keys.split(' ').map((key) => [key, check]));

/** An object with keys of any name, and values of one kind. */
export function record(check: Check): Check {
  return (value, field) => {
    for (const [key, item] of Object.entries(asObject(value, field))) {
      if (item !== undefined) check(item, `${field}.${key}`);
    }
    return value;
  };
}

export const isObject = (value: unknown): value is object =>
  !!value && typeof value === 'object' && !Array.isArray(value);

export function asObject(value: unknown, field: string): Record<string, unknown> {
  return isObject(value) ? (value as Record<string, unknown>) : refuse(field, 'an object', value);
}
