import { createGame } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '../../text/en';
import { attempt } from '../attempt';
import { CHOICES, choicesOf, conflictOf, firstConflict, rulesOfModes, surpriseMix } from './list';
import { endOf } from './sample';

test('every mode of the library is a choice, under a name of its own', () => {
  const names = CHOICES.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(Object.keys(modes)));
  expect(new Set(names).size).toBe(names.length);
});

test.each(CHOICES.map((choice) => [choice.name, choice]))(
  '%s has a group, and a sample that plays',
  (_, choice) => {
    expect(en.modeGroups).toHaveProperty(choice.group);
    expect(endOf(choice).tick).toBe(choice.sample.moves.length);
  },
);

test('the picker refuses exactly the pairs that the engine does', () => {
  for (const first of CHOICES) {
    for (const second of CHOICES.filter((choice) => choice !== first)) {
      const [, error] = attempt(() => createGame(rulesOfModes([first.name, second.name])));
      expect(!!conflictOf(first, [second]), `${first.name} and ${second.name}`).toBe(!!error);
    }
  }
});

test('a surprise is a new mix of two or three modes that go together', () => {
  const picky = { ...choicesOf(['twin'])[0], conflicts: { wrap: 'no', bonus: 'no', bricks: 'no' } };
  const choices = CHOICES.map((choice) => (choice.name === 'twin' ? picky : choice));
  const draws = fc.infiniteStream(fc.nat(999).map((draw) => draw / 1000));
  fc.assert(
    fc.property(fc.noBias(draws), (stream) => {
      const mix = surpriseMix(['fog'], choices, () => stream.next().value);
      expect([2, 3]).toContain(mix.length);
      expect(mix).not.toContain('fog');
      expect(firstConflict(choices.filter(({ name }) => mix.includes(name)))).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});
