import { isObject, refuse } from '@snakekit/core/checks';

/** Throws a `SnakeError` that names `field`, unless the value is good. */
export type Check = (value: unknown, field: string) => void;

export const only =
  (accepted: string, isGood: (value: unknown) => unknown): Check =>
  (value, field) =>
    isGood(value) || refuse(field, accepted, value);

export const list =
  (check: Check): Check =>
  (value, field) => {
    if (!Array.isArray(value)) refuse(field, 'an array', value);
    for (const [index, item] of value.entries()) check(item, `${field}[${index}]`);
  };

/** Takes a check for each field that may be there, or one check for fields of any name. */
export const object =
  (checks: Record<string, Check> | Check): Check =>
  (value, field) => {
    if (!isObject(value)) refuse(field, 'an object', value);
    for (const [key, item] of Object.entries(value)) {
      if (item === undefined) continue;
      if (typeof checks === 'function') checks(item, `${field}.${key}`);
      else if (Object.hasOwn(checks, key)) checks[key]!(item, `${field}.${key}`);
      else
        refuse(`${field}.${key}`, `left out, as the only fields are ${Object.keys(checks).join(', ')}`, item);
    }
  };

/** The same check for each of these space-separated fields. */
export const each = (keys: string, check: Check): Record<string, Check> =>
  Object.fromEntries(keys.split(' ').map((key) => [key, check]));
