import { expect, test } from 'vitest';
import { createGame } from '..';
import { levels } from '../levels';
import { bonus, gates, twin } from '../modes';
import { rulesIdOf } from '.';

const idOf = (rules) => rulesIdOf(createGame({ seed: 99, ...rules }).rules, rules.seed);

test('rules keep the names under which the first release stored their scores', () => {
  expect(idOf({})).toBe('h0fgaz');
  expect(idOf({ foods: [], version: 1 })).toBe('h0fgaz');
  expect(idOf({ ...levels.rooms, seed: 'x', speed: { base: 5 }, timeLimit: 60, modes: [twin, bonus] })).toBe(
    '1xq819q',
  );
});

test('kinds of food and the options of modes make other rules', () => {
  const all = [
    {},
    { foods: [{ name: 'bean' }] },
    { foods: [{ name: 'bean', points: 2 }] },
    { modes: [gates] },
    { modes: [{ ...gates, options: { most: 2 } }] },
  ];
  expect(new Set(all.map(idOf)).size).toBe(all.length);
});
