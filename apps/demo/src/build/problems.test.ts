import { garden, levels } from '@snakekit/react-snake/levels';
import * as presets from '@snakekit/react-snake/presets';
import { expect, test } from 'vitest';
import { ruleProblems } from './blame';
import { compose } from './compose';
import { keepingLevel } from './level';
import { fittingBoard, sampleValues } from './studio/samples';
import { codeFor, liveProps, run } from './testing/run';
import { en } from './text/en';

/** Each message, by the path of its control. */
function messages(values) {
  const { props, problems } = compose(values);
  return Object.fromEntries(
    Object.entries({ ...ruleProblems(values, props), ...problems }).map(([path, problem]) => [
      path,
      problem.wording?.(en.problems) ?? problem.message,
    ]),
  );
}

const bean = { 'rules.foods.0.name': 'bean' };

test.each([
  ['rules.width', 'wide', 'not a number'],
  ['rules.width', '0x10', 'not a number'],
  ['rules.width', '1,000', 'not a number'],
  ['rules.width', '1', 'from 2 to 1000'],
  ['rules.lives', '2.5', 'whole number', { 'rules.width': '20' }],
  ['rules.start.0.length', '-2', 'from 1 to'],
  ['rules.start.1.length', '0', 'from 1 to', { 'rules.players': '2', 'rules.start.0.length': '4' }],
  ['rules.speed.base', '0', 'from 0.01'],
  ['rules.speed.max', '4', 'below base, 9', { 'rules.speed.base': '9' }],
  ['rules.speed.max', '4', 'below base, 7'],
  ['rules.speed.min', '9', 'above base, 7'],
  ['rules.foodAt', '3,3', 'on a wall', { 'rules.walls': '3,3' }],
  ['rules.start.0.length', '5', 'left out', { 'rules.start.0.body': '5,4 4,4' }],
  ['rules.width', '12', 'to hold the level', { 'rules.level': 'garden' }],
  ['strings.lang', 'not a tag', 'language tag'],
  ['brand.colors.body', '#fee', 'too close', { 'brand.colors.field': '#fff' }],
  ['brand.colors.field', '#3563e9', 'too close'],
  ['prize.text', '', 'what can be won', { 'prize.code': 'BEAN20' }],
  ['rules.winScore', 'ten', 'not a number', { 'prize.text': 'A bun' }],
  ['rules.winScore', '', 'Set a goal', { 'prize.text': 'A bun' }],
  ...['javascript:alert(1)', 'data:text/html,a.b', 'shop', '//a.b', 'me@shop.example'].map((typed) => [
    'prize.link.href',
    typed,
    'a web address',
  ]),
  ['rules.walls', '30,3', 'from 0 to 17'],
  ...['1,2 3', '1.5,2', '-1,2', 'here'].map((typed) => ['rules.walls', typed, 'like 8,2']),
  ['rules.walls', '1,1', 'replace the level', { 'rules.level': 'garden' }],
  ['style.maxWidth', '0', 'from 1 to'],
  ['style.--snake-radius', '-3', 'from 0 to'],
  ['returnAfter', '-5', 'from 0 to'],
  ['fog', '60', 'from 0 to 50'],
  ['ghost', 'nonsense', 'eplay'],
  ['keys.up', 'Up', 'No key is called “Up”'],
  ['keys.up', 'S', 'in keys.down already'],
  ['keys.again', 'KeyP', 'in keys.pause already'],
  ['keys.players', 'w a s d\ni j k w', 'in keys.players already'],
  ['keys.players', 'w a s', 'like w a s d'],
  ['brand.colors.field', 'reddish', 'like #1a7f5a'],
  ['brand.head', 'a long text', 'one emoji'],
  ['rules.foods.0.name', ' ', 'a name'],
  ['rules.foods.1.name', 'bean ', 'has this name', bean],
  ['rules.foods.0.weight', '-1', 'must be', bean],
])('%s = %j is marked at that field alone', (path, typed, message, others = {}) => {
  expect(messages({ ...others, [path]: typed })).toEqual({ [path]: expect.stringContaining(message) });
});

test('every bad field is marked, not only the first', () => {
  const bad = { 'rules.width': '1', 'rules.lives': '0', 'rules.timeLimit': '-1' };
  expect(Object.keys(messages({ ...bad, 'rules.height': '9' })).sort()).toEqual(Object.keys(bad).sort());
});

test('any preset or sample goes with any level', () => {
  const sample = sampleValues('pets', en.studio.samples.pets);
  for (const level of Object.keys(levels)) {
    for (const before of [sample, ...Object.keys(presets).map((preset) => ({ preset }))]) {
      expect(messages(fittingBoard(before, { ...before, 'rules.level': level }))).toEqual({});
    }
  }
});

test.each([
  [' shop.example/a b ', 'https://shop.example/a b', 'shop.example/a b'],
  ['HTTP://shop.example', 'HTTP://shop.example', 'shop.example'],
  ['/shop', '/shop', '/shop'],
])('a link can be typed as %j', (typed, href, text) => {
  expect(liveProps({ 'prize.text': 'A bun', 'prize.link.href': typed }).prize.link).toEqual({ href, text });
});

test.each([
  { 'keys.left': 'h', 'keys.down': 'j', 'keys.up': 'k', 'keys.right': 'l, ;' },
  { 'keys.up': 'w KeyW', 'keys.start': 'space r', 'keys.players': ' w,a,s,d\r\n\r\ni j k l\r\n' },
  { 'rules.winScore': '٣۰', 'prize.text': 'A bun' },
  { fog: '50', 'rules.width': ' ２０ ', 'brand.head': '👨‍👩‍👧', 'brand.colors.body': ' #0A6 ' },
])('%j is fine', (values) => expect(messages(values)).toEqual({}));

test.each(['1,2 3,4', ' (1, 2); (3, 4) ', '１，２　３，４'])('cells can be typed as %j', (typed) => {
  expect(liveProps({ 'rules.walls': typed }).rules.walls).toEqual([
    { x: 1, y: 2 },
    { x: 3, y: 4 },
  ]);
});

test("walls that are typed join a level's, in whichever order they are set", () => {
  const both = { 'rules.level': 'garden', 'rules.walls': '1,1' };
  for (const before of [{ 'rules.level': 'garden' }, { 'rules.walls': '1,1' }]) {
    const values = keepingLevel(before, both);
    expect(messages(values)).toEqual({});
    for (const { rules } of [liveProps(values), run(codeFor(values))]) {
      expect(rules.walls).toEqual([{ x: 1, y: 1 }, ...garden.walls]);
    }
  }
});
