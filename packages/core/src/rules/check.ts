import { refuse } from './error';

/** Turns unchecked input into a value of its own, or throws a `SnakeError` that names `field`. */
export type Check<T> = (value: unknown, field: string) => T;

export function number(min: number, max: number, whole = false): Check<number> {
  return (value, field) =>
    typeof value === 'number' && value >= min && value <= max && !(whole && value % 1)
      ? value + 0 // Turns -0 into 0.
      : refuse(field, `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`, value);
}

export const whole = (min: number, max: number): Check<number> => number(min, max, true);

export function ofType<T>(type: string): Check<T> {
  return (value, field) => (typeof value === type ? (value as T) : refuse(field, `a ${type}`, value));
}

export function oneOf<const T>(...options: readonly T[]): Check<T> {
  return (value, field) =>
    options.includes(value as T) ? (value as T) : refuse(field, `one of ${options.join(', ')}`, value);
}

export function list<T>(check: Check<T>, min: number, max: number): Check<T[]> {
  return (value, field) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, (item, index) => check(item, `${field}[${index}]`))
      : refuse(field, `an array of ${min === max ? min : `${min} to ${max}`} items`, value);
}

/** Checks one field of an object. A missing field gives `fallback`. */
export type Field = <T, Fallback = undefined>(
  key: string,
  check: Check<T>,
  fallback?: Fallback,
) => T | Fallback;

/** An object has exactly the fields that `read` returns, in that order; any other is a misspelling. */
export function object<T extends object>(read: (field: Field) => T): Check<T> {
  return (value, name) => {
    const input = asObject(value, name);
    const checked = read((key, check, fallback) =>
      input[key] === undefined ? fallback! : check(input[key], `${name}.${key}`),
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

export const isObject = (value: unknown): value is object =>
  !!value && typeof value === 'object' && !Array.isArray(value);

export function asObject(value: unknown, field: string): Record<string, unknown> {
  return isObject(value) ? (value as Record<string, unknown>) : refuse(field, 'an object', value);
}
