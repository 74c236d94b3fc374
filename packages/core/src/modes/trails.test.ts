import { expect, test } from 'vitest';
import { at, bodyOf, cells, crashes, cues, field, play, whereIs } from '../testing/play';
import { trails } from './index';

test('the tail stays where it is pinned, with meals or without', () => {
  const game = field([trails], '4,1 11,7');
  play(game, '....D.');
  expect(bodyOf(game)).toMatch(/^6,3 6,2 6,1 5,1 4,1 3,1 2,1 1,1 0,1( 0,1)?$/);
  expect([whereIs(game, 'pin'), game.snakes[0].score]).toEqual(['0,1', 1]);
});

test('a snake cannot follow its tail', () => {
  const game = field([trails], '11,7', { start: { body: cells('2,1 2,2 1,2 1,1') } });
  expect(crashes(game, 'L')).toMatchObject([{ cause: 'body' }]);
});

test('a trail stops a rival long after, and the last one left wins', () => {
  const game = field([trails], '11,7', {
    start: [{ head: at(2, 1) }, { head: at(1, 7), direction: 'up', length: 1 }],
  });
  expect(crashes(game, '......')).toMatchObject([{ snake: 1, cause: 'body' }]);
  expect([game.status, game.winner]).toEqual(['won', 0]);
});

test('a lost life clears the trail', () => {
  const game = field([trails], '11,7', { lives: 2 });
  play(game, '..U.');
  expect(game.snakes[0]).toMatchObject({ lives: 1, size: 3 });
});

test('food that a trail has walled in moves to where the head is', () => {
  const game = field([trails], '5,0');
  expect(cues(play(game, '.........D.....L....'))).toContain('foodMoved');
  expect(game.items[0].cell).toBeGreaterThanOrEqual(2 * game.width);
});
