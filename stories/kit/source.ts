// Turns the elements that a story renders into the data that the site's JSX printer writes out.
import * as main from '@snakekit/react-snake';
import * as bots from '@snakekit/react-snake/bots';
import * as core from '@snakekit/react-snake/core';
import * as levels from '@snakekit/react-snake/levels';
import * as locales from '@snakekit/react-snake/locales';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import * as themes from '@snakekit/react-snake/themes';
import type { StoryContext } from '@storybook/react-vite';
import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';
import {
  constant,
  type Expression,
  type Fields,
  imported,
  Named,
  over,
  Tag,
} from '../../apps/demo/src/code/expression';
import { jsxOf } from '../../apps/demo/src/code/jsx';
import { withDefaults } from './defaults';

const ENTRIES = {
  '/core': core,
  '': main,
  '/bots': bots,
  '/levels': levels,
  '/locales': locales,
  '/modes': modes,
  '/presets': presets,
  '/themes': themes,
};

const EXPORTS = new Map<unknown, Named>(
  Object.entries(ENTRIES).flatMap(([entry, exports]) =>
    Object.entries(exports).map(([name, value]) => [value, imported(name, entry, value)] as const),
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

function describe(root: ReactElement): Tag {
  const constants = new Set<string>();

  function constantOf(made: object): Named {
    const { create, values } = calls.get(made)!;
    const callee = EXPORTS.get(create)!;
    const stem = callee.code.replace('create', '').toLowerCase();
    const name = constants.has(stem) ? stem + (constants.size + 1) : stem;
    constants.add(name);
    return constant(name, made, { callee, args: values.map(expressionOf) });
  }

  /** Rules that were spread from a level are written that way. */
  function fieldsOf(value: object): Fields {
    const level = Object.values(levels.levels).find(({ walls }) => 'walls' in value && walls === value.walls);
    const own = Object.entries(value).filter(([key, field]) => field !== level?.[key as keyof typeof level]);
    return over(
      EXPORTS.get(level),
      Object.fromEntries(own.map(([key, field]) => [key, expressionOf(field)])),
    );
  }

  function expressionOf(value: unknown): Expression {
    if (Object(value) !== value) return value as Expression;
    if (EXPORTS.has(value)) return EXPORTS.get(value);
    if (calls.has(value!)) return constantOf(value!);
    if (typeof value === 'function') return new Named('console.log', value);
    return Array.isArray(value) ? value.map(expressionOf) : fieldsOf(value!);
  }

  function tagOf({ type, props }: ReactElement): Tag {
    const { children, ...attributes } = props as { children?: ReactNode };
    return new Tag(
      typeof type === 'string' ? type : (EXPORTS.get(type) ?? ''),
      fieldsOf(attributes),
      Children.toArray(children).map((child) => (isValidElement(child) ? tagOf(child) : expressionOf(child))),
    );
  }

  return tagOf(root);
}

type Story = Pick<StoryContext, 'args' | 'globals' | 'parameters' | 'originalStoryFn'>;

/** The file of a story that shows an example; otherwise what it renders. Both follow the controls. */
export function sourceOfStory(story: Story): string {
  const file: string | undefined = story.parameters.file;
  if (file) return withDefaults(file, story.args);
  const render = story.originalStoryFn as (args: unknown, story: Story) => ReactElement;
  return jsxOf(describe(render(story.args, story)));
}
