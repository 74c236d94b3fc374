import { expect, test } from 'vitest';
import { createGame, snapshot } from '..';
import { at, cells, play } from '../testing/play';

// On the crowded board most draws fall back from guessing to counting.
test.each([
  ['an open', { width: 4, height: 4 }, 13],
  ['a crowded', { width: 12, height: 12, start: { body: snaking(12, 139) } }, 5],
])('food is equally likely on each free cell of %s board', (_, rules, free) => {
  const draws = 400 * free;
  const counts = new Map<string, number>();
  for (let seed = 0; seed < draws; seed++) {
    const key = JSON.stringify(snapshot(createGame({ ...rules, seed })).food);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(free);
  // Four standard deviations either way.
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(80);
});

function snaking(width: number, length: number) {
  return Array.from({ length }, (_, index) => {
    const y = Math.floor(index / width);
    return at(y % 2 ? width - 1 - (index % width) : index % width, y);
  });
}

test('listed foods come in order, and one whose cell is taken goes elsewhere', () => {
  const game = createGame({ start: { head: at(2, 0) }, foodAt: cells('3,0 4,0 2,0 9,9') });
  const placed = play(game, '..').flatMap((event) => (event.type === 'item' ? [event.cell] : []));
  expect(placed).toHaveLength(2);
  expect(placed[0]).toEqual(at(4, 0));
  expect(cells('4,0 3,0 2,0 1,0 0,0 9,9')).not.toContainEqual(placed[1]);
});

test('more foods than cells fill the board, and no more', () => {
  expect(snapshot(createGame({ width: 3, height: 3, foodCount: 50 })).food).toHaveLength(6);
});
