import { expect, test } from 'vitest';
import { indexOf, lookAhead, neighbor, opposite } from '../board';
import { advance, type Game } from '../index';
import { at, cells, cues, field, play, whereIs } from '../testing/play';
import { createSeeker } from '../testing/seeker';
import { peaceful, runaway, shields } from './index';

const NAMES = ['guardAbove', 'guardRight', 'guardBelow', 'guardLeft'];
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const guardsOf = (game: Game) => NAMES.filter((name) => whereIs(game, name));

test('a food stops a head on its two guarded sides, and lets it in on the others', () => {
  const patterns = SEEDS.map((seed) => {
    const game = field([shields], '6,4', { seed });
    const stops = NAMES.map((_, side) => {
      const heading = opposite(side);
      return lookAhead(game, game.snakes[0], heading, {
        to: neighbor(game, indexOf(game, at(6, 4)), side),
        heading,
      }).stoppedBy;
    });
    expect(stops).toEqual(NAMES.map((name) => (whereIs(game, name) === '6,4' ? name : undefined)));
    expect(guardsOf(game)).toHaveLength(2);
    return stops.join();
  });
  expect(new Set(patterns).size).toBeGreaterThan(4);
});

test('the guards fall with their food, and later foods may have three', () => {
  const game = field([shields], '6,4', { lives: 99 });
  const seeker = createSeeker(1);
  const counts = new Set<number>();
  const heard: string[] = [];
  while (game.snakes[0].score < 15) {
    heard.push(...cues(advance(game, seeker(game))));
    counts.add(guardsOf(game).length);
    expect([...game.tiles.keys()].filter((cell) => cell !== game.items[0].cell)).toEqual([]);
  }
  expect(Math.max(...counts)).toBe(3);
  expect(heard).toContain('guardsFell');
});

test('a corner keeps a way in, a corridor has no guard, and none faces a head that is near', () => {
  for (const seed of SEEDS) {
    expect(guardsOf(field([shields], '11,7', { seed }))).toHaveLength(1);
    expect(guardsOf(field([shields], '6,4', { seed, walls: cells('5,3 6,3 7,3 5,5 6,5 7,5') }))).toEqual([]);
    expect(guardsOf(field([shields], '4,1', { seed }))).not.toContain('guardLeft');
  }
});

test('the guards follow food that another mode moves', () => {
  const game = field([shields, runaway], '7,5');
  const guards = guardsOf(game);
  play(game, '...');
  expect(whereIs(game, 'food')).not.toBe('7,5');
  expect(guards.map((name) => whereIs(game, name))).toEqual(Array(2).fill(whereIs(game, 'food')));
});

test('guards that nobody gets past give up in the end', () => {
  const game = field([shields, peaceful], '6,4');
  play(game, 'U' + '.'.repeat(game.room - 2));
  expect(guardsOf(game)).toHaveLength(2);
  play(game, '.');
  expect(guardsOf(game)).toEqual([]);
});
