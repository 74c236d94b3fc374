// Writes the elements that a story renders as a module that can be pasted into an app.
import * as main from '@snakekit/react-snake';
import * as bots from '@snakekit/react-snake/bots';
import * as levels from '@snakekit/react-snake/levels';
import * as locales from '@snakekit/react-snake/locales';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import * as themes from '@snakekit/react-snake/themes';
import type { StoryContext } from '@storybook/react-vite';
import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';

const ENTRIES = {
  '': main,
  '/bots': bots,
  '/levels': levels,
  '/locales': locales,
  '/modes': modes,
  '/presets': presets,
  '/themes': themes,
};

const EXPORTS = new Map<unknown, { entry: string; name: string }>(
  Object.entries(ENTRIES).flatMap(([entry, exports]) =>
    Object.entries(exports).map(([name, value]) => [value, { entry, name }] as const),
  ),
);

const calls = new WeakMap<object, { create: unknown; values: unknown[] }>();

/** Calls one of the library's `create…` functions, and remembers the call so that the source can show it. */
export function call<Values extends unknown[], Made extends object>(
  create: (...values: Values) => Made,
  ...values: Values
): Made {
  const made = create(...values);
  calls.set(made, { create, values });
  return made;
}

function moduleOf(root: ReactElement): string {
  const imports = new Map<string, Set<string>>();
  const constants = new Map<string, string>();

  function imported(value: unknown): string | undefined {
    const { entry = '', name } = EXPORTS.get(value) ?? {};
    if (name) imports.set(entry, (imports.get(entry) ?? new Set<string>()).add(name));
    return name;
  }

  function constant({ create, values }: { create: unknown; values: unknown[] }): string {
    const callee = imported(create)!;
    const stem = callee.replace('create', '').toLowerCase();
    const name = constants.has(stem) ? stem + (constants.size + 1) : stem;
    constants.set(name, `const ${name} = ${callee}(${values.map(expression)});`);
    return name;
  }

  function object(value: object): string {
    const level = Object.values(levels.levels).find(({ walls }) => 'walls' in value && walls === value.walls);
    const own = Object.entries(value).filter(([key, field]) => field !== level?.[key as keyof typeof level]);
    const fields = own.map(([key, field]) => `${JSON.stringify(key)}: ${expression(field)}`);
    return `{ ${level ? [`...${imported(level)}`, ...fields] : fields} }`;
  }

  function expression(value: unknown): string {
    if (Object(value) !== value) return JSON.stringify(value) ?? 'undefined';
    if (EXPORTS.has(value)) return imported(value)!;
    if (calls.has(value!)) return constant(calls.get(value!)!);
    if (typeof value === 'function') return 'console.log';
    if (isValidElement(value)) return element(value);
    return Array.isArray(value) ? `[${value.map(expression)}]` : object(value!);
  }

  function attribute([name, value]: [string, unknown]): string {
    if (value === undefined) return '';
    if (value === true) return name;
    const isPlain = typeof value === 'string' && !/["&\n]/.test(value);
    return isPlain ? `${name}="${value}"` : `${name}={${expression(value)}}`;
  }

  function child(node: ReactNode): string {
    if (isValidElement(node)) return element(node);
    return /^[^<>{}&]*$/.test(`${node}`) ? `${node}` : `{${expression(node)}}`;
  }

  function element({ type, props }: ReactElement): string {
    const { children, ...attributes } = props as { children?: ReactNode };
    const tag = typeof type === 'string' ? type : (imported(type) ?? '');
    const opening = `<${tag} ${Object.entries(attributes).map(attribute).join(' ')}`;
    const inside = Children.toArray(children).map(child).join('');
    return inside ? `${opening}>${inside}</${tag}>` : `${opening} />`;
  }

  const game = element(root);
  const importLines = [...imports]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([entry, names]) => `import { ${[...names].sort()} } from '@snakekit/react-snake${entry}';`);
  return [
    importLines.join('\n'),
    [...constants.values()].join('\n'),
    `export const Game = () => ${game};`,
  ].join('\n\n');
}

type Story = Pick<StoryContext, 'args' | 'globals' | 'parameters' | 'originalStoryFn'>;

/** The file of a story that shows an example; otherwise what it renders under the present controls. */
export async function sourceOfStory(story: Story): Promise<string> {
  const file: string | undefined = story.parameters.docs?.source?.code;
  if (file) return file;
  const render = story.originalStoryFn as (args: unknown, story: Story) => ReactElement;
  const [{ format }, babel, estree] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return format(moduleOf(render(story.args, story)), {
    parser: 'babel',
    plugins: [babel, estree],
    singleQuote: true,
    printWidth: 70,
  });
}
