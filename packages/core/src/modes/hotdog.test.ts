import { expect, test } from 'vitest';
import { at, crashes, field, play, whereIs } from '../testing/play';
import { cheese, hotdog, twin } from './index';

const start = { head: at(5, 3), length: 5 };

test('bun lies along both sides from the neck to the tail, and follows the body round a turn', () => {
  const game = field([hotdog], '11,7', { start });
  play(game, '...');
  expect(whereIs(game, 'bun')).toBe('4,2 5,2 6,2 7,2 4,4 5,4 6,4 7,4');
  play(game, 'D.');
  expect(whereIs(game, 'bun')).toBe('6,2 7,2 8,2 9,3 6,4 7,4 9,4');
});

test('a snake cannot travel next to itself, but can with a lane between', () => {
  expect(crashes(field([hotdog], '11,7', { start }), '.DL')).toMatchObject([{ thing: 'bun' }]);
  expect(crashes(field([hotdog], '11,7', { start }), '.D.L...')).toEqual([]);
});

test("bun stops a rival, and never grows under a rival's nose", () => {
  const rivalAt = (x: number, y: number) => ({ head: at(x, y), direction: 'up' as const, length: 1 });
  const far = field([hotdog], '11,7', { start: [start, rivalAt(5, 7)], height: 9 });
  expect(crashes(field([hotdog], '11,0', { start: [start, rivalAt(4, 7)] }), '...')).toMatchObject([
    { snake: 1, thing: 'bun' },
  ]);
  play(far, '.');
  expect(whereIs(far, 'bun')).toContain('5,2');
  expect(whereIs(far, 'bun')).not.toContain('5,4');
});

test('the bun leaves open the holes of another mode, and follows a snake that turns round', () => {
  const holed = field([hotdog, cheese], '11,7', { start });
  play(holed, '...');
  expect(whereIs(holed, 'bun')).toBe('5,2 7,2 5,4 7,4');

  const turned = field([hotdog, twin], '6,3 11,7', { start: { ...start, head: at(5, 3) } });
  play(turned, '.D...');
  expect(whereIs(turned, 'bun')).toBe('1,2 2,2 0,3 0,4 2,4 0,5 2,5 0,6 2,6');
});
