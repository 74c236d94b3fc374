import { garden } from '@snakekit/react-snake/levels';
import { expect, test } from 'vitest';
import { ruleProblems } from './blame';
import { compose } from './compose';
import { keepingLevel } from './level';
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
  ['rules.speed.max', '4', 'below the base speed, 9', { 'rules.speed.base': '9' }],
  ['rules.speed.max', '4', 'below the base speed, 7'],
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

test('a rule that nobody set marks the controls that brought it about', () => {
  const marked = messages({ 'rules.level': 'garden', 'rules.width': '10', 'rules.lives': '2' });
  expect(Object.keys(marked)).toEqual(['rules.level', 'rules.width']);
});

test.each([
  { 'keys.left': 'h', 'keys.down': 'j', 'keys.up': 'k', 'keys.right': 'l, ;' },
  { 'keys.up': 'w KeyW', 'keys.start': 'space r', 'keys.players': ' w,a,s,d\r\n\r\ni j k l\r\n' },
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
