import { expect, test } from 'vitest';
import { indexOf, isHole } from '../board';
import { at, crashes, cues, field, play, whereIs } from '../testing/play';
import { bridges, statues } from './index';

const start = { head: at(6, 3), length: 7 };

test('a meal leaves a bridge, where the snake crosses over itself and nowhere else', () => {
  const game = field([bridges], '7,3 0,7', { start });
  expect(cues(play(game, '..ULD.'))).toEqual(['bridgeBuilt', 'bridgeCrossed']);
  expect(game.status).toBe('playing');
  expect(whereIs(game, 'bridge')).toBe('7,3');
  expect(crashes(field([bridges], '7,3 0,7', { start }), '..UL.D')).toMatchObject([{ cause: 'body' }]);
});

test('the body under a bridge has no gap', () => {
  const game = field([bridges], '7,3 0,7', { start });
  play(game, '..');
  expect(isHole(game, indexOf(game, at(7, 3)))).toBe(false);
});

test('the oldest bridge makes way, once no snake is on it', () => {
  const game = field([{ ...bridges, options: { most: 1 } }], '3,1 4,1 0,7');
  play(game, '.....');
  expect(whereIs(game, 'bridge')).toBe('3,1 4,1');
  play(game, '.');
  expect(whereIs(game, 'bridge')).toBe('4,1');
});

test('a statue leaves the bridge open', () => {
  expect(crashes(field([bridges, statues], '7,3 0,7', { start }), '..ULD.')).toEqual([]);
});
