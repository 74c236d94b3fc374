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

test('and those of the second, where they use no later rule', () => {
  const modes = [{ ...gates, options: { most: 2 } }];
  const rules = { foodAt: [{ x: 1, y: 2 }], foods: [{ name: 'bean' }], lives: 3, winLength: 9, modes };
  expect(idOf(rules)).toBe('d89fu7');
  expect(idOf({ ...rules, restock: true, winScore: undefined })).toBe('d89fu7');
});

test('each later rule makes another name', () => {
  const all = [
    {},
    { foods: [{ name: 'bean' }] },
    { foods: [{ name: 'bean', points: 2 }] },
    { winScore: 20 },
    { restock: false },
    { foodAt: [{ x: 1, y: 2 }] },
    { foodAt: [{ x: 1, y: 2, label: 'A' }] },
    { modes: [gates] },
    { modes: [{ ...gates, options: { most: 2 } }] },
  ];
  expect(new Set(all.map(idOf)).size).toBe(all.length);
});
