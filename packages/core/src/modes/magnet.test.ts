import { expect, test } from 'vitest';
import { at, cells, cues, field, play, whereIs } from '../testing/play';
import { magnet } from './index';

test('food within reach slides into the lane of the head, and is eaten with no turn', () => {
  const game = field([magnet], '8,3 0,7');
  expect(cues(play(game, '...'))).toEqual([]);
  expect(whereIs(game, 'food')).toBe('8,3');
  expect(cues(play(game, '.'))).toEqual(['foodDrawn']);
  expect([whereIs(game, 'food'), whereIs(game, 'wake')]).toEqual(['8,2', '8,3']);
  play(game, '..');
  expect(game.snakes[0].score).toBe(1);
  expect(whereIs(game, 'wake')).toBe('');
});

test('food beside the head gets in front of it, and does not trail along', () => {
  const game = field([magnet], '3,2 0,7');
  play(game, '..');
  expect(game.snakes[0].score).toBe(1);
});

test('walls hold food back', () => {
  const game = field([magnet], '5,3', { walls: cells('3,2 4,2 5,2 6,2 7,2 8,2 9,2') });
  play(game, '......');
  expect(whereIs(game, 'food')).toMatch(/,3$/);
});

test('between two players who are equally near, food stays where it is', () => {
  const start = [{ head: at(2, 1) }, { head: at(2, 5), direction: 'right' as const }];
  const game = field([magnet], '5,3', { start });
  play(game, '...');
  expect(whereIs(game, 'food')).toBe('5,3');
});

test('food is drawn round a wrapping edge', () => {
  const game = field([magnet], '5,7 0,4', { edges: 'wrap' });
  play(game, '....');
  expect(game.snakes[0].score).toBe(1);
});
