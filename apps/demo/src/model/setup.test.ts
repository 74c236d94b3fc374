import { advance, createGame } from '@snakekit/react-snake/core';
import * as presets from '@snakekit/react-snake/presets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as catalog from './catalog';
import { gameOf, needsCatalog } from './gameOf';
import { CHOICES } from './modes/list';
import { optionsOf, rankingOf, readSetup, writeSetup } from './setup';

const GROUPS = ['preset', 'level', 'players', 'theme', 'size', 'speed'];
const setups = fc.record({
  ...Object.fromEntries(GROUPS.map((group) => [group, fc.constantFrom(...optionsOf(group))])),
  modes: fc
    .subarray(CHOICES, { maxLength: 6 })
    .filter((mix) => !catalog.firstConflict(mix))
    .map((mix) => mix.map(({ name }) => name)),
});

test('the picker offers every preset, level and theme of the library', () => {
  expect(optionsOf('preset').slice(1).sort()).toEqual(Object.keys(presets).sort());
  expect(optionsOf('level').slice(1)).toEqual(Object.keys(catalog.levels));
  expect(optionsOf('theme').slice(1)).toEqual(Object.keys(catalog.themes));
});

test('any choices give a game that outlasts its first move, and survive a link', () => {
  fc.assert(
    fc.property(setups, fc.nat(), (setup, seed) => {
      const { rules } = gameOf(setup, needsCatalog(setup) ? catalog : undefined);
      const game = createGame({ ...rules, seed });
      advance(game);
      expect(game.status).toBe('playing');
      expect(readSetup(writeSetup(setup))).toEqual({ ...setup, modes: expect.any(Array) });
      expect(new Set(readSetup(writeSetup(setup)).modes)).toEqual(new Set(setup.modes));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('games share a ranking only if they are the same game', () => {
  const ranking = (params) => rankingOf(readSetup(params));
  expect(ranking({ theme: 'neon' })).toBe(ranking({}));
  expect(ranking({ level: 'garden', size: 'huge' })).toBe(ranking({ level: 'garden' }));
  expect(ranking({ modes: 'twin,fog' })).toBe(ranking({ modes: 'fog,twin' }));
  expect(ranking({ modes: 'gates,crates,fog' })).toBe(ranking({ modes: 'crates,fog,gates' }));
  const others = [
    {},
    { players: 'easy' },
    { speed: 'slow' },
    { size: 'huge' },
    { modes: 'fog' },
    { custom: '2x2-4o' },
  ];
  expect(new Set(others.map(ranking)).size).toBe(others.length);
});
