import { expect, test } from 'vitest';
import { indexOf, setTile } from '../board';
import { at, bodyOf, cells, crashes, cues, field, play, whereIs } from '../testing/play';
import { gates } from './index';

function gateAhead(heading: number) {
  const game = field([gates], '11,7');
  setTile(game, { cell: indexOf(game, at(4, 1)), name: 'gate', heading });
  return game;
}

test('a gate is passed along its axis, and stops a head from the side', () => {
  expect(cues(play(gateAhead(1), '...'))).toEqual(['gatePassed']);
  expect(crashes(gateAhead(0), '..')).toMatchObject([{ cell: at(3, 1), thing: 'gate' }]);
});

test('the rails keep a head straight, so an early turn is no crash', () => {
  const game = gateAhead(1);
  expect(crashes(game, '..D')).toEqual([]);
  expect(bodyOf(game)).toBe('5,1 4,1 3,1');
});

test('each meal leaves a gate off the edge, and the oldest makes way', () => {
  const game = field([{ ...gates, options: { most: 2 } }], '3,1 4,1 5,1 0,7');
  const [first, second, third] = [...'...'].map(
    (move) => (play(game, move), whereIs(game, 'gate').split(' ')),
  );
  expect([first.length, second.length, third.length]).toEqual([1, 2, 2]);
  expect(third).not.toContain(first[0]);
  for (const { x, y } of cells([...second, ...third].join(' '))) expect(x % 11 && y % 7).toBeTruthy();
});
