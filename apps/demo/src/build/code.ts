import { type Expression, type Fields, Named, namedIn, SPREAD } from './expression';

const PACKAGE = '@snakekit/react-snake';
const WIDTH = 68;
/** Text that JSX takes as it stands: no quote, brace, tag, entity, control character or outer space. */
const PLAIN = /^(?! )(?:[^"{}<>&\\\p{C}\p{Z}]| )+(?<! )$/u;

export function quote(text: string): string {
  const inner = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => (found === '\\"' ? '"' : found === "'" ? "\\'" : found))
    // Unseen characters get lost or changed in copying.
    .replace(/(?! )[\p{C}\p{Z}]/gu, (found) => `\\u{${found.codePointAt(0)!.toString(16)}}`);
  return `'${inner}'`;
}

const indent = (lines: readonly string[]): string => lines.join('\n').replace(/^/gm, '  ');

const fits = (line: string, room: number): boolean => line.length <= room && !line.includes('\n');

function print(expression: Expression, room: number): string {
  if (expression instanceof Named) return expression.code;
  if (typeof expression === 'string') return quote(expression);
  if (typeof expression !== 'object') return String(expression);

  const isList = Array.isArray(expression);
  const items = Object.entries(expression).map(([name, item]) => {
    const label = isList ? '' : name === SPREAD ? name : `${/^\w+$/.test(name) ? name : quote(name)}: `;
    return label + print(item, room - label.length - 2);
  });
  const line = isList ? `[${items.join(', ')}]` : items.length ? `{ ${items.join(', ')} }` : '{}';
  if (fits(line, room)) return line;
  const body = indent(items.map((item) => `${item},`));
  return isList ? `[\n${body}\n]` : `{\n${body}\n}`;
}

const isPlain = (value: Expression): value is string => typeof value === 'string' && PLAIN.test(value);

function attribute([name, value]: [string, Expression]): string {
  if (value === true) return name;
  if (isPlain(value)) return `${name}="${value}"`;
  return `${name}={${print(value, WIDTH - name.length - 7)}}`;
}

function element({ children, ...props }: Fields): string {
  const attributes = Object.entries(props).map(attribute);
  const inline = ['<SnakeGame', ...attributes].join(' ');
  const [open, gap] = fits(inline, WIDTH - 5) ? [inline, ' '] : [`<SnakeGame\n${indent(attributes)}\n`, ''];
  if (children === undefined) return `${open}${gap}/>`;
  return `${open}>\n  ${isPlain(children) ? children : `{${print(children, WIDTH)}}`}\n</SnakeGame>`;
}

function importsOf(named: readonly Named[]): string {
  const entries = new Map([['', new Set(['SnakeGame'])]]);
  for (const { needs } of named) {
    if (needs) entries.set(needs.entry, (entries.get(needs.entry) ?? new Set<string>()).add(needs.name));
  }
  return [...entries]
    .map(([entry, names]) => `import { ${[...names].join(', ')} } from '${PACKAGE}${entry}';`)
    .join('\n');
}

/** A whole module that renders `<SnakeGame>` with these props. */
export function codeOf(props: Fields): string {
  const named = namedIn(props);
  const constants = named.flatMap(({ code, madeBy }) => (madeBy ? `const ${code} = ${madeBy};` : []));
  const jsx = element(props);
  const head = 'export const Game = () =>';
  const component = fits(`${head} ${jsx}`, WIDTH) ? `${head} ${jsx};` : `${head} (\n${indent([jsx])}\n);`;
  return `${[importsOf(named), constants.join('\n'), component].filter(Boolean).join('\n\n')}\n`;
}
