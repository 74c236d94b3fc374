import { expect, test } from 'vitest';
import { advance, createGame } from '..';
import { cellAt, neighborsOf, randomBelow, WALL } from '../board';
import { levels } from '../levels';

function waysToFood(game) {
  const moves = new Map([[game.items[0].cell, 0]]);
  for (const [cell, count] of moves) {
    for (const next of neighborsOf(game, cell)) {
      if (!moves.has(next) && !(game.grid[next] & WALL)) moves.set(next, count + 1);
    }
  }
  return game.snakes.map((snake) => moves.get(cellAt(snake, 0)));
}

function expectFair(rules, slack) {
  const game = createGame(rules);
  const ways = waysToFood(game);
  expect(Math.max(...ways) - Math.min(...ways)).toBeLessThanOrEqual(slack);
  for (let move = 0; move < 5; move++) expect(advance(game).map(({ type }) => type)).not.toContain('crash');
}

test.each(Object.entries(levels))('every seat in %s has a clear run and an even way', (_, level) => {
  for (const players of [2, 3, 4]) expectFair({ ...level, players }, 1);
});

test('so has every seat among scattered walls, with no head or food drawn', () => {
  for (let seed = 0; seed < 60; seed++) {
    const source = { random: seed };
    const walls = Array.from({ length: 30 }, () => ({
      x: randomBelow(source, 18),
      y: randomBelow(source, 16),
    }));
    expectFair({ walls, seed, players: 1 + (seed % 4) }, 3);
  }
});
