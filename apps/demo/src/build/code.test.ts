import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame } from '@snakekit/react-snake/core';
import * as presets from '@snakekit/react-snake/presets';
import { encodeReplay } from '@snakekit/react-snake/replay';
import fc from 'fast-check';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkExamples } from '../../../../scripts/examples';
import { CONTROLS } from './controls';
import { publicName } from './game';
import release from './testing/release.json';
import { codeFor, comparable, liveProps, run } from './testing/run';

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

test('every option of a list imports what the live game uses', () => {
  for (const { path, options = [] } of CONTROLS) {
    for (const option of options) {
      const values = { 'rules.players': '4', [path]: option };
      expect(comparable(run(codeFor(values))), `${path}=${option}`).toEqual(comparable(liveProps(values)));
    }
  }
});

test.each(release.map((written, index) => ({ ...written, index })))(
  'link $index of release 0.1.0 gives the props that it gave then',
  ({ link, code }) => {
    const values = Object.fromEntries(new URLSearchParams(link.split('?')[1]));
    expect(Object.keys(values).filter((name) => !CONTROLS.some(({ path }) => path === name))).toEqual(['v']);
    expect(comparable(run(codeFor(values)))).toEqual(comparable(run(code)));
  },
);

test('a food of any name keeps its picture', () => {
  for (const name of ['__proto__', '...', 'a b', "it's", '1']) {
    const values = { 'rules.foods.0.name': name, 'brand.foods.0': 'my 1.png' };
    for (const { theme } of [run(codeFor(values)), liveProps(values)]) {
      expect(Object.entries(theme.art.things)).toEqual([[name, [{ image: '/my%201.png' }]]]);
    }
  }
});

test('a real Vite server serves each picture at the address that the code gives it', async () => {
  const files = ['logo@2x.png', 'a&b, c+d=e;$.png', '100% (new) [1].png', 'my #1?.png', "caffè's 蛇.png"];
  const root = mkdtempSync(join(tmpdir(), 'snakekit-build-'));
  mkdirSync(join(root, 'public'));
  for (const file of files) writeFileSync(join(root, 'public', publicName(file)), file);
  const server = await createServer({ root, configFile: false, server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close().then(() => rmSync(root, { recursive: true })));
  const [origin] = (await server.listen()).resolvedUrls.local;
  for (const file of files) {
    const { logo } = run(codeFor({ 'brand.logo': file }));
    expect(await (await fetch(new URL(logo.src, origin))).text()).toBe(file);
  }
});

test('with every control set, the code gives the live props and type-checks', () => {
  const samples = { switch: 'on', number: '4', color: '#123456', text: '1,2 3,4', lines: 'w a s d' };
  const special = [
    [/^brand\.colors/, () => 'AbC'],
    [/^brand\.(?!turns)/, (path) => `${path}.png`],
    [/\.head$/, () => '1,2'],
    [/\.name$/, (path) => path.replaceAll('.', '')],
    [/start\.0\.body/, () => ''],
    [/^sounds/, () => ''],
    [/href$/, () => 'shop.example'],
    [/^ghost/, () => encodeReplay({}, ['up'])],
  ];
  const values = Object.fromEntries(
    CONTROLS.map(({ path, input, options }) => [
      path,
      special.find(([paths]) => paths.test(path))?.[1](path) ?? options?.at(-1) ?? samples[input],
    ]),
  );
  const examples = [values, { ...values, theme: '' }].map((each) => {
    const code = codeFor(each);
    const { children, ...props } = run(code);
    expect(comparable(props)).toEqual(comparable(liveProps(each)));
    expect([props.logo.src, children]).toEqual(['/brand.logo.png', 'w a s d']);
    expect(props.theme.colors).toMatchObject({ field: '#aabbcc' });
    return { file: 'Game.tsx', line: 0, extension: 'tsx', code };
  });
  expect(checkExamples(examples)).toEqual([]);
});
