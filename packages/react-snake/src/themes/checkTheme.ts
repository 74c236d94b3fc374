import { type Check, each, fields, list, number, ofType, only, record, refuse } from '@snakekit/core/checks';

const text = (accepted: string, isGood: (value: string) => unknown): Check =>
  only(accepted, (value) => typeof value === 'string' && isGood(value));

/** An old browser would refuse good colours that use these, and a server cannot tell at all. */
const NEWER_SYNTAX = /light-dark\(|\(from /;
const isColor = (value: string): boolean =>
  NEWER_SYNTAX.test(value) || (globalThis.CSS?.supports?.('color', value) ?? true);

const COLOR_WORDS = /\b(own|field|wall|food|danger|prize|fog|body|seat[1-3])\b/g;
const PATH_DATA = /^\s*(m\s*[-+.\d][-+.,\d\semlhvcsqtaz]*)?$/i;

export const checkPaint: Check = (value, field) =>
  text(
    'a CSS colour, without var() or light-dark()',
    (color) => !/(var|light-dark)\(/.test(color) && isColor(color.replace(COLOR_WORDS, 'red')),
  )(value, field);

const image: Check = (value, field) =>
  text('the address of a picture', Boolean)((value as { src?: unknown } | null)?.src ?? value, field);

const layer: Check = (value, field) =>
  fields({
    path: text('SVG path data, such as "M4 4h16v16H4z"', (path) => PATH_DATA.test(path)),
    image,
    text: ofType('string'),
    color: checkPaint,
    line: number(0, 100),
    size: number(1, 48),
    opacity: number(0, 1),
    upright: ofType('boolean'),
  })(value, field);

/** Also requires an object to have one of some fields. */
const needing =
  (keys: string[], check: Check): Check =>
  (value, field) => {
    check(value, field);
    if (keys.every((key) => (value as Record<string, unknown>)[key] === undefined)) {
      refuse(field, `an object that has a field ${keys.join(' or ')}`, value);
    }
  };

/** Throws a `SnakeError` that names the first bad field of an item's or a tile's sprite. */
export const checkThingSprite: Check = (value, field) => list(layer)(value, field);

/** Throws a `SnakeError` that names the first bad field of a theme, such as `theme.art.foods[0][1].path`. */
export function checkTheme(theme: unknown): void {
  // Only things and the floor have a shape for the layers that lack one.
  const sprite = list(needing(['path', 'image', 'text'], layer));
  const band = fields({ width: number(0, 48), color: checkPaint, drop: number(-24, 24) });
  fields({
    colors: fields(
      each(
        'field body food frame text accent score over won caption wall danger prize fog seat1 seat2 seat3',
        text('a CSS colour', isColor),
      ),
    ),
    art: fields({
      ...each('wall brittle sealed portal cut segment added head mouth pupils dazed spark', sprite),
      ...each('foods marks', list(sprite)),
      ...each('checker letter', checkPaint),
      pairs: list(checkPaint),
      ...each('floor item', checkThingSprite),
      things: record(checkThingSprite),
      tube: list(needing(['width'], band)),
      backdrop: needing(['image'], fields({ image, size: number(0, 1), opacity: number(0, 1) })),
    }),
    font: ofType('string'),
    radius: number(0, 9999),
    overScale: number(0, 100),
    stepped: ofType('boolean'),
  })(theme, 'theme');
}
