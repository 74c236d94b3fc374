import { expect, test } from 'vitest';
import type { Rules } from '../index';
import { at, cells } from '../testing/play';
import { formatLevel, parseLevel } from './index';

const head = (x: number, y: number) => ({ head: at(x, y), coiled: true });

test('the layout is written, and the other rules are left out', () => {
  const rules = { width: 3, height: 2, speed: 9, start: head(0, 1), players: 2, walls: cells('1,0') };
  expect(formatLevel(rules)).toBe('.#.\n>..');
});

test('all the food of a game that does not restock is written, and read back', () => {
  const rules = { width: 3, height: 2, restock: false, winScore: 2, foodAt: cells('0,0 2,1') };
  expect(formatLevel(rules)).toBe('*..\n..*');
  expect(parseLevel(formatLevel(rules)).foodAt).toEqual(rules.foodAt);
});

test.each<[Rules, string]>([
  [{ start: { body: cells('1,1 2,1') } }, 'rules.start must be a head on a given cell with coiled: true'],
  [{ start: { head: at(5, 5) } }, 'rules.start must be a head on a given cell'],
  [{ start: { head: 'random', coiled: true } }, 'rules.start must be a head on a given cell'],
  [{ start: [head(5, 5), head(1, 1)] }, 'rules.start[1].head must be after the head before it'],
  [{ start: [{}, head(1, 1)] }, 'rules.start[1].head must be after the head before it'],
  [{ start: head(1, 1), walls: cells('1,1') }, 'rules.start.head must be on a cell of its own'],
  [{ foodAt: cells('1,1 2,2') }, 'rules.foodAt must be no longer than foodCount, 1'],
  [{ portals: Array.from({ length: 11 }, (_, x) => [at(x, 0), at(x, 1)]) }, 'at most 10 pairs'],
  [{ foodAt: [{ x: 1, y: 1, label: 'Hund' }] }, 'rules.foodAt[0] must be a cell with no kind or label'],
  [{ width: 1 }, 'rules.width'],
])('layout %#, which text cannot hold, is refused', (rules, message) => {
  expect(() => formatLevel(rules)).toThrow(message);
});
