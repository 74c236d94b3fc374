import { SnakeError } from '@snakekit/core';

/** Throws a `SnakeError` that names `field`, unless the value is good. */
type Check = (value: unknown, field: string) => void;

function refuse(field: string, accepted: string, value: unknown): never {
  const got = Array.isArray(value) ? 'an array' : String(value).slice(0, 60);
  throw new SnakeError(`${field} must be ${accepted}, got ${got}`);
}

const only =
  (accepted: string, isGood: (value: unknown) => unknown): Check =>
  (value, field) =>
    isGood(value) || refuse(field, accepted, value);

const type = (name: string): Check => only(`a ${name}`, (value) => typeof value === name);

const number = (min: number, max: number): Check =>
  only(
    `a number from ${min} to ${max}`,
    (value) => typeof value === 'number' && value >= min && value <= max,
  );

const text = (accepted: string, isGood: (value: string) => unknown): Check =>
  only(accepted, (value) => typeof value === 'string' && isGood(value));

const list =
  (check: Check): Check =>
  (value, field) => {
    if (!Array.isArray(value)) refuse(field, 'an array', value);
    for (const [index, item] of value.entries()) check(item, `${field}[${index}]`);
  };

/** Takes a check for each field that may be there, or one check for fields of any name. */
const object =
  (checks: Record<string, Check> | Check): Check =>
  (value, field) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) refuse(field, 'an object', value);
    for (const [key, item] of Object.entries(value)) {
      if (item === undefined) continue;
      if (typeof checks === 'function') checks(item, `${field}.${key}`);
      else if (Object.hasOwn(checks, key)) checks[key]!(item, `${field}.${key}`);
      else
        refuse(`${field}.${key}`, `left out, as the only fields are ${Object.keys(checks).join(', ')}`, item);
    }
  };

const each = (keys: string, check: Check): Record<string, Check> =>
  Object.fromEntries(keys.split(' ').map((key) => [key, check]));

/** An old browser would refuse good colours that use these, and a server cannot tell at all. */
const NEWER_SYNTAX = /light-dark\(|\(from /;
const isColor = (value: string): boolean =>
  NEWER_SYNTAX.test(value) || (globalThis.CSS?.supports?.('color', value) ?? true);

const COLOR_WORDS = /\b(own|field|wall|food|danger|prize|fog|body|seat[1-3])\b/g;
const PATH_DATA = /^\s*(m\s*[-+.\d][-+.,\d\semlhvcsqtaz]*)?$/i;

function createCheck(): Check {
  const paint = text(
    'a CSS colour, without var() or light-dark()',
    (value) => !/(var|light-dark)\(/.test(value) && isColor(value.replace(COLOR_WORDS, 'red')),
  );
  const url = text('the address of a picture', (value) => value);
  const image: Check = (value, field) => url((value as { src?: unknown } | null)?.src ?? value, field);
  const layer = object({
    path: text('SVG path data, such as "M4 4h16v16H4z"', (value) => PATH_DATA.test(value)),
    image,
    text: type('string'),
    color: paint,
    line: number(0, 100),
    size: number(1, 48),
    opacity: number(0, 1),
    upright: type('boolean'),
  });
  const sprite = list((value, field) => {
    layer(value, field);
    const { path, image, text } = value as Record<string, unknown>;
    if ((path ?? image ?? text) === undefined) refuse(field, 'a layer with a path, image or text', 'none');
  });
  const band = object({ width: number(0, 48), color: paint, drop: number(-24, 24) });
  const backdrop = object({ image, size: number(0, 1), opacity: number(0, 1) });

  /** Also requires one field. */
  const needing =
    (key: string, check: Check): Check =>
    (value, field) => {
      check(value, field);
      if ((value as Record<string, unknown>)[key] === undefined) refuse(`${field}.${key}`, 'set', undefined);
    };

  return object({
    colors: object(
      each(
        'field body food frame text accent score over won caption wall danger prize fog seat1 seat2 seat3',
        text('a CSS colour', isColor),
      ),
    ),
    art: object({
      ...each('floor wall brittle sealed portal cut segment added head mouth pupils dazed spark', sprite),
      ...each('foods marks', list(sprite)),
      ...each('checker letter', paint),
      pairs: list(paint),
      item: list(layer),
      things: object(list(layer)),
      tube: list(needing('width', band)),
      backdrop: needing('image', backdrop),
    }),
    font: type('string'),
    radius: number(0, 9999),
    overScale: number(0, 100),
    stepped: type('boolean'),
  });
}

/** Throws a `SnakeError` that names the first bad field of a theme, such as `theme.art.foods[0][1].path`. */
export function checkTheme(theme: unknown): void {
  createCheck()(theme, 'theme');
}
