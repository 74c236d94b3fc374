import { expect, test } from 'vitest';
import { createGame } from '../index';
import { cellAwayFromHeads, cellOf, indexOf, NOWHERE } from './index';

test('cellAwayFromHeads favours no cell, not even the first after many that do not suit', () => {
  const game = createGame({ seed: 1 });
  const counts = new Map();
  for (let draw = 0; draw < 2000; draw++) {
    const cell = cellAwayFromHeads(game, (each) => cellOf(game, each).y >= 10);
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  expect(Math.max(...counts.values())).toBeLessThan((2.5 * 2000) / counts.size);
});

test('cellAwayFromHeads finds the only cell that suits, and no other', () => {
  const game = createGame({ seed: 1, foodAt: [{ x: 0, y: 0 }] });
  const corner = indexOf(game, { x: 17, y: 15 });
  expect(cellAwayFromHeads(game, (cell) => cell === corner)).toBe(corner);
  expect(cellAwayFromHeads(game, () => false)).toBe(NOWHERE);
});
