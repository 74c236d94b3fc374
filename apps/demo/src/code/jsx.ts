// Writes an element as a React module that can be pasted into an app.
import { type Expression, type Named, namedIn, Tag } from './expression';
import { fits, indent, literalOf } from './literal';

const PACKAGE = '@snakekit/react-snake';
const WIDTH = 68;
/** Text that JSX takes as it stands: no quote, brace, tag, entity, control character or outer space. */
const PLAIN = /^(?! )(?:[^"{}<>&\\\p{C}\p{Z}]| )+(?<! )$/u;

const isPlain = (value: unknown): value is string => typeof value === 'string' && PLAIN.test(value);

function attributeOf(name: string, value: Expression, room: number): string {
  if (value === true) return name;
  if (value === '' || isPlain(value)) return `${name}="${value}"`;
  return `${name}={${literalOf(value, room, `${name}={}`.length)}}`;
}

function childOf(child: Tag | Expression, room: number): string {
  if (child instanceof Tag) return elementOf(child, room);
  return isPlain(child) ? child : `{${literalOf(child, room)}}`;
}

function elementOf({ name, props, children }: Tag, room: number): string {
  const tag = typeof name === 'string' ? name : name.code;
  const attributes = Object.entries(props).flatMap(([prop, value]) =>
    value === undefined ? [] : attributeOf(prop, value, room - 2),
  );
  const inline = [`<${tag}`, ...attributes].join(' ');
  const [open, gap] = fits(`${inline} />`, room) ? [inline, ' '] : [`<${tag}\n${indent(attributes)}\n`, ''];
  if (!children.length) return `${open}${gap}/>`;
  return `${open}>\n${indent(children.map((child) => childOf(child, room - 2)))}\n</${tag}>`;
}

function importsOf(named: readonly Named[]): string[] {
  const imports = named.flatMap(({ origin }) => origin.import ?? []);
  return [...new Set(imports.map(({ entry }) => entry))].sort().map((entry) => {
    const names = new Set(imports.filter((each) => each.entry === entry).map(({ name }) => name));
    return `import { ${[...names].sort().join(', ')} } from '${PACKAGE}${entry}';`;
  });
}

function constantsOf(named: readonly Named[]): string[] {
  return named.flatMap(({ code, origin: { call } }) => {
    if (!call) return [];
    const start = `const ${code} = ${call.callee.code}(`;
    return `${start}${call.args.map((arg) => literalOf(arg, WIDTH, start.length)).join(', ')});`;
  });
}

export function jsxOf(root: Tag): string {
  const named = namedIn(root);
  const element = elementOf(root, WIDTH - 2);
  const head = 'export const Game = () =>';
  const component = fits(`${head} ${element}`, WIDTH)
    ? `${head} ${element};`
    : `${head} (\n${indent([element])}\n);`;
  const blocks = [importsOf(named).join('\n'), constantsOf(named).join('\n'), component];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
