import { readFileSync } from 'node:fs';
import * as library from '@snakekit/react-snake';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import { createElement } from 'react';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { checkExamples, examplesOf } from '../scripts/examples';
import { sourceOfStory } from './kit/source';

const stories = Object.values(import.meta.glob('./**/*.stories.tsx', { eager: true })).flatMap(
  ({ default: meta, ...named }) =>
    Object.entries(named).map(([key, story]) => {
      const context = {
        args: { ...meta.args, ...story.args },
        parameters: { ...meta.parameters, ...story.parameters },
        globals: {},
        originalStoryFn: story.render ?? meta.render,
      };
      const id = toId(meta.title, storyNameFromExport(key));
      return { ...story, id, meta, context, source: sourceOfStory(context) };
    }),
);

const exported = Object.keys(library);
const entry = 'packages/react-snake/src/index.ts';
const program = ts.createProgram([entry], {
  jsx: ts.JsxEmit.ReactJSX,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  customConditions: ['source'],
});

function propsOf(component) {
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  const [signature] = checker
    .getTypeOfSymbol(symbols.find(({ name }) => name === component))
    .getCallSignatures();
  const props = checker.getTypeOfSymbol(signature.parameters[0]).getProperties();
  // Of what React declares, such as the attributes of HTML, only `ref` has a meaning of its own here.
  const isOwn = ({ name, declarations }) =>
    name === 'ref' || declarations.some((each) => !each.getSourceFile().fileName.includes('node_modules'));
  return props.filter(isOwn).map(({ name }) => name);
}

const sets =
  (prop) =>
  ({ source, context }) =>
    prop in context.args || source.includes(` ${prop}={`);

test('each prop of SnakeGame has a story that bears its name and sets it', () => {
  const props = propsOf('SnakeGame');
  expect(props).toContain('onGameOver');
  expect(props.filter((prop) => !stories.filter(({ name }) => name === prop).some(sets(prop)))).toEqual([]);
  expect(props).toEqual(expect.arrayContaining(propsOf('SnakeRoot')));
});

test.each(exported.filter((name) => /^Snake(?!Game|Root)/.test(name)))(
  'each prop of %s is set in a story',
  (name) => {
    const own = stories.filter(({ meta }) => meta.component === library[name]);
    expect(own).not.toEqual([]);
    expect(propsOf(name).filter((prop) => !own.some(sets(prop)))).toEqual([]);
  },
);

test('each export, preset and mode is in the source of a story', () => {
  const all = stories.flatMap(({ source }) => source.match(/^import [^]*?;/gm)).join();
  const names = [
    ...exported,
    'SnakeCampaign',
    'SnakeContest',
    ...Object.keys(presets),
    ...Object.keys(modes),
  ];
  expect(names.filter((name) => !new RegExp(`[{,]\\s+${name}\\b`).test(all))).toEqual([]);
});

const recipes = stories.filter(({ meta }) => ['Recipes', 'Brands'].includes(meta.title));

test('each story that is made from its controls is seeded', () => {
  const made = stories.filter(({ context }) => !context.parameters.file);
  expect(made.filter(({ source }) => !/\bseed\b|replay=/.test(source)).map(({ id }) => id)).toEqual([]);
});

test.each(recipes)('$id fixes no seed, and its code follows each of its controls', ({ source, context }) => {
  expect(source).not.toMatch(/\bseed: \d/);
  expect(Object.keys(context.args)).not.toEqual([]);
  for (const prop of Object.keys(context.args)) {
    const changed = sourceOfStory({ ...context, args: { ...context.args, [prop]: "it's $& new" } });
    expect(changed).toContain(`${prop} = 'it\\'s $& new'`);
  }
});

test('each brand takes under 40 lines', () => {
  const brands = stories.filter(({ meta }) => meta.title === 'Brands');
  expect(brands.map(({ source }) => source.trim().split('\n').length < 40)).toEqual([true, true, true]);
});

test.each([
  ['quiz', 'recipes--vocabulary', 45],
  ['graph', 'recipes--contributions', 20],
  ['promotion', 'recipes--coupon', 15],
  ['header', 'recipes--banner', 10],
])('the guide %s and the story %s each take under %i lines', (guide, id, limit) => {
  const [{ code }] = examplesOf(guide, readFileSync(`docs/guides/${guide}.md`, 'utf8'));
  const { source } = stories.find((story) => story.id === id);
  for (const text of [code, source]) expect(text.trim().split('\n').length).toBeLessThan(limit);
});

// Storybook writes a file's doc comment into `parameters`, over any that its default export has only spread in.
test('an example is given to a story, never to its whole file', () => {
  expect(stories.filter(({ meta }) => meta.parameters?.file).map(({ id }) => id)).toEqual([]);
});

test('each play function gives way to a visitor', () => {
  const plays = stories.filter(({ play }) => play);
  expect(plays).not.toEqual([]);
  expect(plays.filter(({ play }) => play.name !== 'playUntilVisited').map(({ id }) => id)).toEqual([]);
});

test('the introduction links only to pages that exist', () => {
  const pages = stories.flatMap(({ id }) => [`story/${id}`, `docs/${id.replace(/--.*/, '--overview')}`]);
  const links = readFileSync('stories/kit/Welcome.tsx', 'utf8').match(/(docs|story)\/[\w-]+--[\w-]+/g);
  expect(pages).toEqual(expect.arrayContaining(links));
});

test('the source of each story compiles by itself, whatever is typed into a control', () => {
  const text = `"Quotes" 'and' {braces} <b>&amp;\n\\`;
  const awkward = sourceOfStory({
    parameters: {},
    originalStoryFn: () => createElement(library.SnakeGame, { caption: text, strings: { play: text } }, text),
  });
  const examples = [...stories, { id: 'awkward', source: awkward }].map(({ id, source }) => {
    expect(source, id).not.toMatch(/from '\.(?!.*\.svg')/);
    return { file: id, line: 0, extension: 'tsx', code: source };
  });
  expect(checkExamples(examples)).toEqual([]);
});
