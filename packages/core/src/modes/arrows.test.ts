import { expect, test } from 'vitest';
import { indexOf, setTile } from '../board';
import { advance, snapshot } from '../index';
import { at, bodyOf, cues, field, play, whereIs } from '../testing/play';
import { arrows, peaceful } from './index';

test('each turn leaves an arrow, which turns the snake once, whatever its player asks', () => {
  const game = field([arrows], '11,7');
  play(game, '..D.R');
  expect(snapshot(game).tiles).toEqual([
    { x: 4, y: 1, name: 'arrow', direction: 'down' },
    { x: 4, y: 3, name: 'arrow', direction: 'right' },
  ]);
  play(game, '.U.L.');
  expect(cues(play(game, 'U'))).toEqual(['turnedByArrow']);
  expect(bodyOf(game)).toBe('4,2 4,1 5,1');
  expect(whereIs(game, 'arrow')).toBe('6,1 4,3 6,3');
});

test('an arrow turns a rival too', () => {
  const game = field([arrows], '11,7', {
    start: [
      { head: at(6, 1), length: 1 },
      { head: at(2, 1), direction: 'right' },
    ],
  });
  advance(game, ['down']);
  play(game, '....');
  expect(bodyOf(game, 1)).toBe('6,2 6,1 5,1');
});

test.each([
  ['straight back', 3, []],
  ['into a crash', 0, [at(3, 0)]],
])('an arrow never turns a snake %s', (_, heading, walls) => {
  const game = field([arrows], '11,7', { walls });
  setTile(game, { cell: indexOf(game, at(3, 1)), name: 'arrow', heading });
  play(game, '..');
  expect(bodyOf(game)).toBe('4,1 3,1 2,1');
});

test('an arrow fades, and then goes', () => {
  const game = field([{ ...arrows, options: { moves: 20 } }, peaceful], '11,7');
  const names = [...`D${'.'.repeat(24)}`].map((move) => (play(game, move), snapshot(game).tiles?.[0].name));
  expect(names).toEqual([...Array(13).fill('arrow'), ...Array(10).fill('fadingArrow'), undefined, undefined]);
});

test('an arrow stays while a head is near enough to count on it', () => {
  const game = field([arrows, peaceful], '11,7');
  play(game, `U${'.'.repeat(60)}`);
  expect(whereIs(game, 'fadingArrow')).toBe('2,1');
});
