import { expect, test } from 'vitest';
import { createGame, type Rules, warningsOf } from '..';
import { levels, parseLevel } from '../levels';
import { bonus } from '../modes';
import { cells } from '../testing/play';

const found = (rules: Rules) => warningsOf(createGame(rules)).map(({ code, field }) => `${code} ${field}`);

test.each<[Rules, string]>([
  [{ speed: { base: 5, min: 9 } }, 'speed-min-above-base rules.speed.min'],
  [{ speed: { max: 5 } }, 'speed-max-below-base rules.speed.max'],
  [{ walls: cells('1,1'), foodAt: cells('0,0 1,1') }, 'food-off-floor rules.foodAt[1]'],
  [{ ...parseLevel('>..#.\n...#.'), foodAt: cells('4,0') }, 'food-off-floor rules.foodAt[0]'],
  [{ restock: false, foodAt: cells('1,1'), foodCount: 3 }, 'food-count-unused rules.foodCount'],
  [{ restock: false }, 'no-food rules.restock'],
  [{ restock: false, foodAt: cells('1,1 2,2'), winScore: 3 }, 'score-out-of-reach rules.winScore'],
  [{ foods: [{ name: 'air', points: 0 }], winScore: 1 }, 'score-out-of-reach rules.winScore'],
])('doubtful rules get a warning (%#)', (rules, expected) => {
  expect(found(rules)).toEqual([expected]);
});

test('sound rules get none', () => {
  const sound: Rules[] = [
    { winScore: 1000 },
    { speed: { base: 0, by: 'length', min: 4 } },
    { restock: false, modes: [bonus], winScore: 9 },
    { ...parseLevel('>.*\n..*'), restock: false, winScore: 2 },
    ...Object.values(levels),
  ];
  expect(sound.flatMap(found)).toEqual([]);
});
