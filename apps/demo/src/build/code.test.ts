import * as main from '@snakekit/react-snake';
import * as bots from '@snakekit/react-snake/bots';
import { createGame } from '@snakekit/react-snake/core';
import * as levels from '@snakekit/react-snake/levels';
import * as locales from '@snakekit/react-snake/locales';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import { encodeReplay } from '@snakekit/react-snake/replay';
import * as themes from '@snakekit/react-snake/themes';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { fileURLToPath } from 'node:url';
import * as jsxRuntime from 'react/jsx-runtime';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { codeOf } from './code';
import { compose } from './compose';
import { CONTROLS } from './controls';
import { valueOf } from './expression';

const ENTRIES = {
  '': main,
  '/bots': bots,
  '/levels': levels,
  '/locales': locales,
  '/modes': modes,
  '/presets': presets,
  '/themes': themes,
};

const codeFor = (values) => codeOf(compose(values).props);

/** Compiles the code as an app would, and gives the props that its `<SnakeGame>` gets. */
function run(source) {
  const { code } = transformSync(source, { loader: 'tsx', format: 'cjs', jsx: 'automatic' });
  const module = { exports: {} };
  const require = (name) =>
    name === 'react/jsx-runtime' ? jsxRuntime : ENTRIES[name.replace('@snakekit/react-snake', '')];
  new Function('module', 'require', code)(module, require);
  const element = module.exports.Game();
  expect(element.type).toBe(main.SnakeGame);
  return element.props;
}

/** Two bots or ghosts of one kind are different functions. */
const comparable = (props) =>
  JSON.parse(JSON.stringify(props, (_, value) => (typeof value === 'function' ? 'a function' : value)));

function expectTextToComeThrough(text) {
  const props = run(
    codeFor({
      caption: text,
      children: text,
      className: text,
      storageKey: text,
      'strings.title': text,
      'strings.things.food': text,
      'style.--snake-font': text,
      'rules.seed': `s${text}`,
    }),
  );
  expect(props).toEqual({
    caption: text,
    children: text,
    className: text,
    storageKey: text,
    strings: { title: text, things: { food: text } },
    style: { '--snake-font': text },
    rules: { seed: `s${text}` },
  });
}

describe('text comes through the compiled code unchanged', () => {
  test.each([
    'plain words',
    `"double" and 'single' and \`back\` quotes`,
    '{braces} and ${template}',
    'C:\\new\\table\\',
    `\\" and \\'`,
    'two\nlines\r\nand\ta tab',
    '</SnakeGame><script>alert(1)</script>',
    '&amp; &lt; &#39; & co',
    '  spaces around  ',
    '// comment /* and */',
    '$& $1',
    '贪吃蛇\u3000🐍\u2028\u00a0\0\ud800',
  ])('%j', expectTextToComeThrough);

  test('whatever it is', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'"\'\\{}<>&;\n '),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    );
    fc.assert(fc.property(fc.string({ unit, minLength: 1 }), expectTextToComeThrough), {
      seed: 1,
      numRuns: 100,
    });
  });
});

describe('the code is the shortest', () => {
  test.each([
    [{}, '<SnakeGame />'],
    [
      {
        'rules.width': '18',
        'rules.start.0.length': '3',
        motion: 'smooth',
        sound: 'off',
        'rules.modes': 'none',
      },
      '<SnakeGame />',
    ],
    [{ preset: 'wormy', 'rules.width': '40', motion: 'step' }, '<SnakeGame preset={wormy} />'],
    [{ preset: 'rush', autoStart: 'off' }, '<SnakeGame preset={rush} autoStart={false} />'],
    [{ 'rules.level': 'garden', 'rules.height': '16' }, '<SnakeGame rules={garden} />'],
    [{ 'rules.seed': '0' }, '<SnakeGame rules={{ seed: 0 }} />'],
    [{ 'rules.speed.base': '9', sound: 'on' }, '<SnakeGame rules={{ speed: 9 }} sound />'],
    [{ 'bot.0': 'hard', 'bot.1': 'easy' }, '<SnakeGame bot={bot1} />'],
  ])('%j', (values, jsx) => expect(codeFor(values)).toContain(jsx));
});

test("one field of a start or curve keeps the preset's others", () => {
  const { rules } = run(codeFor({ preset: 'rush', 'rules.start.0.length': '5', 'rules.speed.max': '9' }));
  expect(createGame({ ...presets.rush.rules, ...rules }).rules).toMatchObject({
    start: [{ head: { x: 10, y: 10 }, direction: 'left', coiled: true, length: 5 }],
    speed: { base: 3, add: 1, max: 9 },
  });
});

test('cells can be typed with any separators, and anything else is reported', () => {
  const walls = [
    { x: 1, y: 2 },
    { x: 3, y: 4 },
  ];
  for (const typed of ['1,2 3,4', ' (1, 2); (3, 4) ', '１，２　３，４']) {
    expect(valueOf(compose({ 'rules.walls': typed }).props)).toEqual({ rules: { walls } });
  }
  for (const typed of ['1,2 3', '1.5,2', '-1,2', 'here']) {
    expect(compose({ 'rules.walls': typed })).toEqual({ props: {}, unreadable: ['rules.walls'] });
  }
});

test('fog that the game would refuse is reported at its control', () => {
  expect(compose({ fog: '50' })).toEqual({ props: { fog: 50 }, unreadable: [] });
  for (const fog of ['51', '-1']) expect(compose({ fog })).toEqual({ props: {}, unreadable: ['fog'] });
});

test('every option of a list imports what the live game uses', () => {
  for (const { path, options = [] } of CONTROLS) {
    for (const option of options) {
      const { props } = compose({ 'rules.players': '4', [path]: option });
      expect(comparable(run(codeOf(props))), `${path}=${option}`).toEqual(comparable(valueOf(props)));
    }
  }
});

test('with every control set, the code gives the live props and type-checks', () => {
  const samples = { switch: 'on', number: '4', color: '#123456', text: '1,2 3,4', lines: 'w a s d' };
  const values = Object.fromEntries(
    CONTROLS.map(({ path, input, options }) => [
      path,
      path.endsWith('.head') ? '1,2' : (options?.at(-1) ?? samples[input]),
    ]),
  );
  const { props, unreadable } = compose({
    ...values,
    'rules.start.0.body': '',
    ghost: encodeReplay({}, ['up']),
  });
  const code = codeOf(props);
  expect(unreadable).toEqual([]);
  expect(comparable(run(code))).toEqual(comparable(valueOf(props)));

  const file = fileURLToPath(new URL('Generated.tsx', import.meta.url));
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      jsx: 'react-jsx',
      target: 'esnext',
      module: 'preserve',
      customConditions: ['source'],
      types: [],
    },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? code : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const problems = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
