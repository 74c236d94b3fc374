import { expect, test } from 'vitest';
import { removeItem } from '../board';
import { createGame, snapshot } from '../index';
import { at, crashes, cues, field, play, put, whereIs } from '../testing/play';
import { crates, locks, peaceful } from './index';

test('the lock stops a head until its key is eaten, and then holds the food', () => {
  const shut = field([locks], '6,1');
  put(shut, 'key', '0,7');
  expect(crashes(shut, '....')).toMatchObject([{ cell: at(5, 1), thing: 'lock' }]);

  const game = field([locks], '6,1', { foods: [{ name: 'cake', points: 5 }] });
  put(game, 'key', '3,1');
  expect(cues(play(game, '.'))).toEqual(['lockOpened']);
  expect(snapshot(game)).toMatchObject({ food: [{ x: 6, y: 1, kind: 'cake' }], snakes: [{ score: 0 }] });
  play(game, '...');
  expect(game.snakes[0].score).toBe(5);
  expect(game.items.map(({ name }) => name)).toEqual(['lock', 'key']);
});

test('a key opens only the lock that has its mark', () => {
  const game = field([locks], '6,3 9,5', { foodCount: 2 });
  const marks = game.items.map(({ name, pair }) => `${name} ${pair}`);
  expect(marks).toEqual(['lock 0', 'key 0', 'lock 1', 'key 1']);
  put(game, 'key', '3,1');
  play(game, '.');
  expect([whereIs(game, 'food'), whereIs(game, 'lock')]).toEqual(['6,3', '9,5']);
});

test.each(['3,1', '8,0'])('food at %s, under the nose or on the edge, is locked up elsewhere', (cell) => {
  expect(whereIs(field([locks], cell), 'lock')).toMatch(new RegExp(`^(?!${cell}$)\\d+,\\d+$`));
});

test('food stays plain where a lock would block the way', () => {
  expect(createGame({ width: 12, height: 2, modes: [locks] }).items).toMatchObject([{ name: 'food' }]);
});

test('a key goes with its lock, and a lock that nobody opens gives way in the end', () => {
  const game = field([locks, peaceful], '6,4');
  const [lock, key] = game.items;
  removeItem(game, lock);
  play(game, 'U');
  expect(game.items.map(({ name }) => name)).toEqual(['lock', 'key']);
  expect(game.items).not.toContain(key);
  expect(cues(play(game, '.'.repeat(game.room - 1)))).toEqual([]);
  expect(cues(play(game, '.'))).toEqual(['lockOpened']);
  expect(game.items).toMatchObject([{ name: 'food' }]);
});

test('with crates, a crate comes out of the lock', () => {
  const game = field([crates, locks], '6,4');
  put(game, 'key', '3,1');
  play(game, '.');
  expect(whereIs(game, 'crate')).toBe('6,4');
});
