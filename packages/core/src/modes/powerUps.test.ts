import { expect, test } from 'vitest';
import { lengthOf } from '../board';
import { type Rules, snapshot } from '../index';
import { at, crashes, cues, field, play, put, whereIs } from '../testing/play';
import { peaceful, powerUps } from './index';

/** A snake that has just taken a pickup of that kind at 4,1, with food at 6,1. */
function powered(kind: 'slowMotion' | 'haste' | 'shield' | 'phantom' | 'scissors', rules: Rules = {}) {
  const game = field([{ ...powerUps, options: { every: 1, kinds: [kind] } }], '3,1 6,1 0,7', {
    speed: 10,
    ...rules,
  });
  play(game, '.');
  put(game, kind, '4,1');
  play(game, '.');
  return game;
}

const coiled = { start: { head: at(2, 1), length: 8, coiled: true } };

test('every third food brings a pickup, which counts down and goes', () => {
  const game = field([powerUps, peaceful], '3,1 4,1 5,1 0,7', { walls: [at(6, 1)] });
  expect([...'...'].map((move) => (play(game, move), game.items.length))).toEqual([1, 1, 2]);
  play(game, '.'.repeat(15));
  expect(game.items[1].timeLeft).toBe(0.5);
  play(game, '.'.repeat(15));
  expect(game.items).toHaveLength(1);
});

test('slow motion holds for thirty moves', () => {
  const game = powered('slowMotion', { edges: 'wrap', walls: [] });
  expect(snapshot(game)).toMatchObject({ speed: 6, effects: [{ name: 'slowMotion', movesLeft: 30 }] });
  play(game, `D${'.'.repeat(28)}`);
  expect(game.speed).toBe(6);
  play(game, '.');
  expect(game.speed).toBe(10);
});

test('haste doubles the points', () => {
  const game = powered('haste');
  play(game, '..');
  expect(snapshot(game)).toMatchObject({ speed: 13, snakes: [{ score: 3 }] });
});

test('a shield spares one crash, with time to turn away', () => {
  const game = powered('shield');
  expect(cues(play(game, `U${'.'.repeat(10)}`))).toEqual(['shieldBroken']);
  expect(crashes(game, 'L..')).toEqual([]);
  expect(crashes(game, '...')).toMatchObject([{ cause: 'edge' }]);
  expect(crashes(powered('shield'), `U${'.'.repeat(14)}`)).toHaveLength(1);
});

test('a phantom passes through bodies, but not through walls', () => {
  const game = powered('phantom', coiled);
  expect(crashes(game, 'DLU.')).toEqual([]);
  expect(crashes(game, '.')).toMatchObject([{ cause: 'edge' }]);
  expect(crashes(powered('haste', coiled), 'DLU')).toMatchObject([{ cause: 'body' }]);
});

test('a phantom is warned before it turns solid', () => {
  const game = powered('phantom', { edges: 'wrap' });
  expect(cues(play(game, `D${'.'.repeat(30)}`))).toEqual([]);
  expect(cues(play(game, '.'))).toEqual(['phantomFading']);
});

test('scissors cut off a third, and cost no points', () => {
  const game = powered('scissors', coiled);
  expect([lengthOf(game.snakes[0]), game.snakes[0].score, whereIs(game, 'scissors')]).toEqual([6, 1, '']);
});
