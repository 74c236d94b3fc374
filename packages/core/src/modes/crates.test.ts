import { expect, test } from 'vitest';
import { DIRECTIONS } from '../board';
import { advance, createGame } from '../index';
import { bodyOf, cells, crashes, cues, field, play, whereIs } from '../testing/play';
import { createSeeker } from '../testing/seeker';
import { crates, peaceful } from './index';

/** On the edge, a crate can only go along it, and from 2,0 only rightwards can it go three cells. */
const row = () =>
  createGame({
    width: 12,
    height: 2,
    start: { body: cells('1,0 0,0') },
    foodAt: cells('2,0'),
    modes: [crates],
  });

test('a crate is pushed along, and becomes food on its goal', () => {
  const game = row();
  expect([whereIs(game, 'crate'), whereIs(game, 'goal')]).toEqual(['2,0', '5,0']);
  expect(DIRECTIONS[game.items[0].heading!]).toBe('right');
  expect(cues(play(game, '...'))).toEqual(['cratePushed', 'cratePushed', 'crateOpened']);
  expect([whereIs(game, 'food'), whereIs(game, 'goal'), bodyOf(game)]).toEqual(['5,0', '', '4,0 3,0']);
  play(game, '.');
  expect(game.snakes[0].score).toBe(1);
});

test('a jammed crate breaks, harms nobody and is replaced', () => {
  const game = field([crates], '2,0 7,4');
  const events = play(game, 'U');
  expect(cues(events)).toEqual(['crateBroken']);
  expect(game).toMatchObject({ status: 'playing', snakes: [{ score: 0 }] });
  expect(whereIs(game, 'crate')).toBe('7,4');
  expect(whereIs(game, 'goal').split(' ')).toHaveLength(1);
});

test('a crate that is pushed into a corner breaks, so none is stuck for good', () => {
  const game = field([crates], '10,0 5,4', { start: { body: cells('9,0 8,0') } });
  expect(cues(play(game, '.'))).toEqual(['cratePushed', 'crateBroken']);
  play(game, 'D');
  expect(whereIs(game, 'crate')).toBe('5,4');
});

test('a crate that is pushed to the edge gets a goal along it', () => {
  const game = field([crates], '6,1', { start: { body: cells('6,2 6,3') } });
  expect(crashes(game, '.')).toEqual([]);
  expect(whereIs(game, 'crate')).toBe('6,0');
  expect(whereIs(game, 'goal')).toMatch(/^\d+,0$/);
});

test('food in a corner stays plain, and a crate that nobody pushes opens in the end', () => {
  expect(whereIs(field([crates], '11,7'), 'food')).toBe('11,7');
  const game = field([crates, peaceful], '6,4');
  expect(cues(play(game, 'U' + '.'.repeat(game.room)))).toEqual(['crateOpened']);
});

test.each([1, 5])('following the arrow on the crate delivers it in %i pushes', (pushes) => {
  const game = field([{ ...crates, options: { pushes } }], '6,4');
  const seeker = createSeeker(1, 1e9);
  const heard: string[] = [];
  while (!heard.includes('crateOpened') && game.tick < 80) heard.push(...cues(advance(game, seeker(game))));
  expect(heard).toEqual([...Array(pushes - 1).fill('cratePushed'), 'crateOpened']);
});
