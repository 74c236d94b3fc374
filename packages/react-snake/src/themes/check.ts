import { SnakeError } from '@snakekit/core';

/** Throws a `SnakeError` that names `field`, unless the value is good. */
export type Check = (value: unknown, field: string) => void;

const LONGEST_QUOTE = 60;

export const isObject = (value: unknown): value is object =>
  !!value && typeof value === 'object' && !Array.isArray(value);

function quote(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  return isObject(value) ? 'an object' : String(value).slice(0, LONGEST_QUOTE);
}

export function refuse(field: string, accepted: string, value: unknown): never {
  throw new SnakeError(`${field} must be ${accepted}, got ${quote(value)}`, { code: 'invalid', field });
}

export const only =
  (accepted: string, isGood: (value: unknown) => unknown): Check =>
  (value, field) =>
    isGood(value) || refuse(field, accepted, value);

export const type = (name: string): Check => only(`a ${name}`, (value) => typeof value === name);

export const number = (min: number, max: number): Check =>
  only(
    `a number from ${min} to ${max}`,
    (value) => typeof value === 'number' && value >= min && value <= max,
  );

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
