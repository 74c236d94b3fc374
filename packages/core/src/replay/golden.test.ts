import { expect, test } from 'vitest';
import { createGame } from '..';
import * as modes from '../modes';
import { decodeReplay, encodeReplay, verifyReplay } from '.';
import { FIELDS } from './format';
import { GOLDEN } from './testing/golden';
import { outcomeOf } from './testing/outcome';

test.each(GOLDEN)('$name plays as it always has', ({ replay, outcome }) => {
  expect(outcomeOf(replay)).toEqual(outcome);
  const { status, ticks, scores } = outcome;
  expect(verifyReplay(replay, decodeReplay(replay).rules)).toEqual({
    ok: true,
    status,
    ticks,
    score: scores[0],
  });
});

test.each(GOLDEN)('$name is written as it always was', ({ replay }) => {
  const { rules, turns } = decodeReplay(replay);
  expect(encodeReplay(rules, turns)).toBe(replay);
});

test.each(Object.values(modes))('$name has a golden replay of its own, in which it gets food', (mode) => {
  const own = GOLDEN.find(({ name }) => name === `mode ${mode.name}`);
  expect(decodeReplay(own.replay).rules.modes).toEqual([mode]);
  expect(own.outcome.scores[0]).toBeGreaterThan(5);
});

test('the engine has exactly the rules that the format stores, in that order', () => {
  expect(Object.keys(createGame().rules)).toEqual(FIELDS);
});
