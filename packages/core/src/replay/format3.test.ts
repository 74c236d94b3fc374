import { expect, test } from 'vitest';
import { createGame } from '..';
import { twin } from '../modes';
import { decodeReplay, encodeReplay, verifyReplay } from '.';
import { decodeWith, modeNamesOf } from './decoder';

const rules = {
  seed: 5,
  winScore: 7,
  restock: false,
  foods: [{ name: 'bean' }, { name: 'cake', points: 5 }],
  foodAt: [
    { x: 5, y: 8, kind: 'cake', label: '蛋糕 🍰' },
    { x: 6, y: 8, kind: 'bean' },
    { x: 6, y: 7, label: 'Bohne' },
    { x: 0, y: 0 },
  ],
};
const GOLDEN =
  's3r3-Vwk0gO3SZdNQQE1oIVNX2_r19Xn5cQlP0Q1nMmhNCQwTEodIEjbq4KVwMCXot7OkG-cV_lDCePSTReDaB46aClPO8Ni11so6z9h';

test('a replay holds the winning score and the placed food, as it always has', () => {
  expect(encodeReplay(rules, [undefined, undefined, 'up'])).toBe(GOLDEN);
  expect(decodeReplay(GOLDEN).rules).toEqual(createGame(rules).rules);
  expect(verifyReplay(GOLDEN, rules)).toMatchObject({ ok: true, status: 'won', score: 11 });
});

test('two foods on one cell keep their own labels', () => {
  const foodAt = [
    { x: 1, y: 1, label: 'A' },
    { x: 1, y: 1 },
    { x: 1, y: 1, label: 'B' },
  ];
  expect(decodeReplay(encodeReplay({ foodAt }, [])).rules.foodAt).toEqual(foodAt);
});

test.each([{ winScore: 7 }, { restock: false }, { foodAt: [{ x: 1, y: 1, label: 'A' }] }])(
  'only a game with %j needs format 3, and it passes for no other',
  (added) => {
    const plain = { foodAt: [{ x: 1, y: 1 }] };
    const [before, after] = [encodeReplay(plain, []), encodeReplay({ ...plain, ...added }, [])];
    expect([before.slice(0, 2), after.slice(0, 2)]).toEqual(['s2', 's3']);
    expect(verifyReplay(before, { ...plain, ...added }).code).toBe('replay-other-rules');
    expect(verifyReplay(after, plain).code).toBe('replay-other-rules');
  },
);

test('the inner decoder names the modes that it needs, and knows only those that it is given', () => {
  const replay = encodeReplay({ modes: [twin] }, ['up']);
  expect([modeNamesOf(replay), modeNamesOf(GOLDEN)]).toEqual([['twin'], []]);
  expect(decodeWith(replay, [twin])).toEqual(decodeReplay(replay));
  expect(() => decodeWith(replay, [])).toThrow(expect.objectContaining({ code: 'replay-unknown-mode' }));
});
