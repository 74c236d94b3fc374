import { expect, test } from 'vitest';
import { replayIn, watchParamsIn } from './replayIn';

const REPLAY = 's1r2-q04ixORhEuag48ddjtdrzgEz6gDr7bEgP3kIirm8GpNLcQ01at5gv';
const LINK = `https://example.com/snake/?from=chat#/watch?v=1&theme=neon&modes=fog&replay=${REPLAY}`;
const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n ');

const HABITS = {
  'a full stop': (text) => `${text}.`,
  'a comma and words': (text) => `${text}, can you beat it?`,
  'angle brackets': (text) => `<${text}>`,
  'words round it': (text) => `Who wins? See ${text} and tell me`,
  'a long letter': (text) => `${'so '.repeat(200)}${text}${' on'.repeat(200)}`,
  Markdown: (text) => `[my game](${text})`,
  'Chinese punctuation': (text) => `看这个：${text}。快来`,
  'line breaks': (text) => wrapped(text, 7),
  'line breaks and words': (text) => `${wrapped(text, 40)} good luck`,
  'invisible marks': (text) => [...text].join('\u200b'),
};

test.each(Object.entries(HABITS))('a replay is found with %s', (_, habit) => {
  expect(replayIn(habit(REPLAY))).toBe(REPLAY);
  expect(replayIn(habit(`https://example.com/#/play?v=1&ghost=${REPLAY}`))).toBe(REPLAY);
  expect(watchParamsIn(habit(LINK))).toEqual({ v: '1', theme: 'neon', modes: 'fog', replay: REPLAY });
});

test('a replay that is cut short is passed on, for the decoder to say so', () => {
  expect(replayIn(`${LINK.slice(0, -3)}.`)).toBe(REPLAY.slice(0, -3));
});
