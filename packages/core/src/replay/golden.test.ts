import { expect, test } from 'vitest';
import { createGame } from '..';
import * as modes from '../modes';
import { decodeReplay, encodeReplay, verifyReplay } from '.';
import { USUAL } from './fields';
import { GOLDEN } from './testing/golden';
import { FORMAT_2 } from './testing/goldenFormat2';
import { outcomeOf } from './testing/outcome';

test.each(GOLDEN)('$name plays as it always has', ({ replay, outcome }) => {
  expect(outcomeOf(replay)).toEqual(outcome);
  const { status, ticks, scores } = outcome;
  const { rules } = decodeReplay(replay);
  // A host's own rules say nothing of a version.
  for (const given of [rules, { ...rules, version: undefined }]) {
    expect(verifyReplay(replay, given)).toMatchObject({ ok: true, status, ticks, score: scores[0] });
  }
});

test.each(GOLDEN)('$name is written as it always was', ({ replay }) => {
  const { rules, turns } = decodeReplay(replay);
  expect(encodeReplay(rules, turns)).toBe(replay);
});

test.each(Object.values(modes))('$name has a golden replay of its own, in which it gets food', (mode) => {
  const own = FORMAT_2.find(({ name }) => name === `mode ${mode.name}`);
  expect(decodeReplay(own.replay).rules.modes).toEqual([mode]);
  expect(own.outcome.scores[0]).toBeGreaterThan(5);
});

test('the format stores every rule that the engine has', () => {
  const stored = USUAL.map(([field]) => field);
  expect(stored.sort()).toEqual([...Object.keys(createGame().rules), 'options'].sort());
});
