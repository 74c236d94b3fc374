// Writes a game as a `<snake-game>` that can be pasted into any page.
import { type Expression, type Fields, Named, namedIn, SPREAD, type Tag, valueOf } from './expression';
import { indent, literalOf } from './literal';

const SCRIPT = '<script src="snake-game.js"></script>';

const hyphenated = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

const escaped = (text: string, special: RegExp): string =>
  text.replace(special, (found) => `&#${found.charCodeAt(0)};`);

export const htmlText = (text: string): string => escaped(text, /[&<"\r\n]/g);

function attributeOf([name, value]: [string, string | true]): string {
  if (value === true) return name;
  // JSON reads best between single quotes.
  return value.includes('"')
    ? `${name}='${escaped(value, /[&'\r\n]/g)}'`
    : `${name}="${escaped(value, /[&\r\n]/g)}"`;
}

const cssOf = (style: Fields): string =>
  Object.entries(style)
    .map(([name, value]) => `${hyphenated(name)}: ${value}${typeof value === 'number' ? 'px' : ''}`)
    .join('; ');

/** An import by its name, and a bot or ghost by what it was made from. */
function nameOf(named: Expression): string {
  if (!(named instanceof Named)) return 'person';
  const { call } = named.origin;
  return call ? `${call.args[0] ?? 'autopilot'}` : named.code;
}

/** Only a script can set what is neither data nor the package's own. */
const needsScript = (value: Expression): boolean =>
  namedIn(value).some(({ origin }) => !origin.import && !origin.call);

function attributesOf(prop: string, value: Expression): [string, string | true][] {
  if (prop === 'rules') {
    const {
      [SPREAD]: level,
      modes,
      ...rules
    } = (value instanceof Named ? { [SPREAD]: value } : value) as Fields;
    return [
      ...(level ? attributesOf('level', level) : []),
      ...(modes ? attributesOf('modes', modes) : []),
      ...(Object.keys(rules).length ? [['rules', JSON.stringify(valueOf(rules))] as [string, string]] : []),
    ];
  }
  const name = prop === 'className' ? 'class' : hyphenated(prop);
  if (prop === 'style') return [[name, cssOf(value as Fields)]];
  if (value instanceof Named) return [[name, nameOf(value)]];
  // A blank attribute counts as left out, and a name may have a space in it.
  if (Array.isArray(value) && value.length && prop !== 'names')
    return [[name, value.map((item) => (typeof item === 'string' ? item : nameOf(item))).join(' ')]];
  if (typeof value === 'object') return [[name, JSON.stringify(valueOf(value))]];
  return [[name, value === true || `${value}`]];
}

const written = (props: [string, Expression][]): string[] =>
  props.flatMap(([prop, value]) => attributesOf(prop, value)).map(attributeOf);

/** The element alone, without the props that need a script. */
export function elementOf({ props, children }: Tag): string {
  const attributes = written(
    Object.entries(props).filter(([, value]) => value !== undefined && !needsScript(value)),
  );
  const open =
    attributes.length > 1
      ? `<snake-game\n${indent(attributes)}\n>`
      : `${['<snake-game', ...attributes].join(' ')}>`;
  const inside = children.length ? `\n${indent(children.map((child) => htmlText(`${child}`)))}\n` : '';
  return `${open}${inside}</snake-game>`;
}

export function htmlOf(game: Tag): string {
  const settings = Object.entries(game.props)
    .filter(([, value]) => needsScript(value))
    .map(([prop, value]) => `game.${prop} = ${literalOf(value).replaceAll('<', '\\x3c')};`);
  const script = ["const game = document.querySelector('snake-game');", ...settings];
  const after = settings.length ? `<script type="module">\n${indent(script)}\n</script>\n` : '';
  return `${SCRIPT}\n${elementOf(game)}\n${after}`;
}
