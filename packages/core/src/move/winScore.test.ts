import { expect, test } from 'vitest';
import { createGame, type Mode } from '..';
import { mirror, peaceful } from '../modes';
import { at, cells, field, gameOn, play } from '../testing/play';

const endOf = ({ status, winner, endReason, tick }) => ({ status, winner, endReason, tick });
const won = (tick, winner = 0) => ({ status: 'won', winner, endReason: 'score', tick });
const KINDS = [{ name: 'bean' }, { name: 'cake', points: 5 }];

test('reaching the score wins, and so does passing it', () => {
  const game = field([], '3,1 4,1 5,1', { winScore: 2 });
  expect(play(game, '...').at(-1)).toEqual({ type: 'end', status: 'won', reason: 'score' });
  expect(endOf(game)).toEqual(won(2));

  const past = field([], '3,1', { winScore: 2, foods: [KINDS[1]] });
  play(past, '.');
  expect(endOf(past)).toEqual(won(1));
});

test('points count across lives, and on the last move of a time limit', () => {
  const game = field([], '3,1 3,2', { winScore: 2, lives: 2, speed: 1, timeLimit: 5 });
  play(game, '.U..D');
  expect([game.snakes[0].lives, endOf(game)]).toEqual([1, won(5)]);
});

test.each([
  ['bean', 'cake', won(1, 1)],
  ['cake', 'cake', { status: 'over', winner: undefined, endReason: 'score', tick: 1 }],
])('of two who reach it at once, the higher wins: %s against %s', (first, second, end) => {
  const foodAt = [
    { ...at(1, 0), kind: first },
    { ...at(1, 2), kind: second },
  ];
  const game = gameOn('>...\n....\n>...', { foods: KINDS, foodAt, foodCount: 2, winScore: 1 });
  play(game, '.');
  expect(endOf(game)).toEqual(end);
});

test("a mirrored snake's meals count for its player", () => {
  const game = field([mirror, peaceful], '8,6', { winScore: 1 });
  play(game, '.');
  expect(endOf(game)).toEqual(won(1));
});

test('points that a mode gives after the move win on that move', () => {
  const survival: Mode = { name: 'survival', update: (game) => void (game.snakes[0].score = game.tick) };
  const game = createGame({ winScore: 3, modes: [survival], foodAt: cells('0,0') });
  play(game, '.....');
  expect(endOf(game)).toEqual(won(3));
});

test.each([0, -1, 1.5, '20', null])('%j is refused', (winScore) => {
  expect(() => createGame({ winScore })).toThrow('rules.winScore must be a whole number from 1');
});
