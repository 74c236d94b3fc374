import { expect, test } from 'vitest';
import { createGame, SnakeError } from '..';
import * as modes from '.';

test.each(Object.values(modes))('$name refuses options that it does not have', (mode) => {
  for (const options of [{ speed: 3 }, 3, null, [3]]) {
    const start = () => createGame({ modes: [{ ...mode, options }] });
    expect(start).toThrow(SnakeError);
    expect(start).toThrow(`${mode.name}.options`);
  }
});

test.each([
  [{ ...modes.poison, options: { count: 2 } }, 'poison.options must be left out, as poison has no options'],
  [
    { ...modes.gates, options: { max: 2 } },
    'gates.options.max must be left out, as the only fields are most',
  ],
  [{ ...modes.mines, options: { fuse: '6' } }, 'mines.options.fuse must be a whole number from 4 to 100'],
])('the error says what to change (%#)', (mode, message) => {
  expect(() => createGame({ modes: [mode] })).toThrow(message);
});

test('empty options are the same as none', () => {
  for (const mode of Object.values(modes)) {
    expect(createGame({ modes: [{ ...mode, options: {} }] }).memory).toEqual(
      createGame({ modes: [mode] }).memory,
    );
  }
});
