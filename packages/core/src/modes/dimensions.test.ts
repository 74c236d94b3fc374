import { expect, test } from 'vitest';
import { isFaintAt } from '../board';
import type { Game } from '../index';
import { at, crashes, cues, field, play, whereIs } from '../testing/play';
import { dimensions } from './index';

/** Head first: `#` is solid and `-` is faint. */
const planesOf = (game: Game, snake = 0) =>
  Array.from({ length: game.snakes[snake].size }, (_, index) =>
    isFaintAt(game.snakes[snake], index) ? '-' : '#',
  ).join('');

const long = (foods: string, length = 7) =>
  field([dimensions], foods, { width: 20, start: { head: at(9, 3), length } });

test('each meal leaves the body so far in the other plane, and brings back the part before it', () => {
  const game = long('10,3 14,3 0,0');
  expect(cues(play(game, '.'))).toEqual(['planeChanged']);
  expect(planesOf(game)).toBe('#-------');
  play(game, '...');
  expect(planesOf(game)).toBe('####----');
  play(game, '.');
  expect(planesOf(game)).toBe('#----####');
});

test('a head crosses what is faint, and not what is solid', () => {
  expect(crashes(long('10,3 0,0'), '.ULD.')).toEqual([]);
  expect(crashes(long('10,3 0,0'), '..ULD')).toMatchObject([{ cause: 'body' }]);
});

test('nothing turns solid under the nose of the snake that eats', () => {
  const game = long('10,3 8,2 0,0', 9);
  play(game, '.U.L.D');
  expect(planesOf(game)).toBe('#--------##');
  expect(crashes(game, '..')).toEqual([]);
});

test("a rival's meal makes nothing solid under another's nose", () => {
  const start = [
    { head: at(9, 3), length: 9 },
    { head: at(7, 7), direction: 'up' as const, length: 1 },
  ];
  const game = field([dimensions], '10,3 12,3 0,0', { width: 20, start });
  play(game, '...');
  expect(planesOf(game)).toBe('#--#---####');
  expect(crashes(game, '..')).toEqual([]);
});

test('the food of the other plane shows where the next one comes', () => {
  const game = field([dimensions], '5,1');
  const shown = whereIs(game, 'farFood');
  play(game, '...');
  expect(whereIs(game, 'food')).toBe(shown);
  expect(whereIs(game, 'farFood')).toMatch(/^\d+,\d+$/);
  expect(whereIs(game, 'farFood')).not.toBe(shown);
});
