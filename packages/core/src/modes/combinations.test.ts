import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomBelow } from '../board';
import { advance, createGame, type Game, type Mode, snapshot, step } from '../index';
import { levels } from '../levels';
import { anyRules, startOrSkip } from '../testing/arbitraries';
import { audit, dump, holdsFood } from '../testing/audit';
import { compatible, greedyTurns } from '../testing/play';
import * as modes from './index';

const RUNS = Number(process.env.RUNS ?? 120);
/** A failure prints the names of the modes, and not their code. */
const anyModes = (modes: Mode[]) =>
  fc.shuffledSubarray(modes).map((set) => {
    const playable = compatible(set);
    return Object.assign(playable, { [fc.toStringMethod]: () => playable.map(({ name }) => name).join() });
  });

const all: Mode[] = Object.values(modes);

function playAudited(game: Game, moves: number, random = 1) {
  const source = { random };
  while (game.status === 'playing' && game.tick < moves) {
    advance(game, greedyTurns(game, source, 40));
    expect(audit(game)).toEqual([]);
  }
  return game;
}

test('each mode is exported under its own name', () => {
  expect(all.map(({ name }) => name)).toEqual(Object.keys(modes));
});

test.each(Object.entries(levels))('%s plays with every mode at once', (_, level) => {
  for (const players of [1, 4]) {
    expect(playAudited(createGame({ ...level, players, modes: compatible(all) }), 100).tick).toBe(100);
  }
});

test('any set of modes is deterministic in any order, and step leaves its game alone', () => {
  fc.assert(
    fc.property(anyRules, anyModes(all), fc.integer(), (rules, set, random) => {
      const inPlace = startOrSkip({ ...rules, modes: set });
      let stepped = createGame({ ...rules, modes: set.toReversed() });
      const source = { random };
      while (inPlace.status === 'playing' && inPlace.tick < 80) {
        const turns = greedyTurns(inPlace, source);
        const before = dump(stepped);
        const next = step(stepped, turns);
        expect(dump(stepped)).toBe(before);
        advance(inPlace, turns);
        expect(dump(next)).toBe(dump(inPlace));
        stepped = next;
      }
    }),
    { seed: 2, numRuns: RUNS / 2 },
  );
});

test('crowded boards keep their books straight, and never go long without food', () => {
  fc.assert(
    fc.property(anyRules, anyModes(all), fc.integer(), (rules, set, random) => {
      const game = startOrSkip({
        ...rules,
        modes: set,
        timeLimit: undefined,
        winLength: undefined,
        lives: 50,
      });
      const source = { random };
      for (let hungry = 0; game.status === 'playing' && game.tick < 250;) {
        advance(game, greedyTurns(game, source, 30));
        expect(audit(game)).toEqual([]);
        hungry = game.items.some(holdsFood) ? 0 : hungry + 1;
        expect(hungry).toBeLessThan(50 + game.room);
      }
    }),
    { seed: 3, numRuns: RUNS },
  );
});

test('a peaceful snake never loses a life, and is never stuck for good', () => {
  const others = all.filter((mode) => mode !== modes.peaceful && mode !== modes.trails);
  fc.assert(
    fc.property(
      anyModes(others),
      fc.integer({ min: 4, max: 6 }),
      fc.integer({ min: 1, max: 2 }),
      fc.integer(),
      (set, side, players, random) => {
        const game = createGame({
          width: side,
          height: side,
          players,
          seed: random,
          modes: [modes.peaceful, ...set],
        });
        const source = { random };
        for (let still = 0; game.status === 'playing' && game.tick < 400;) {
          // Greed alone would push against a contested cell for ever, with a way out beside it.
          advance(game, greedyTurns(game, source, still > 10 ? 1 : 3));
          still = game.snakes.every(({ waiting }) => waiting) ? still + 1 : 0;
          expect(still).toBeLessThan(50 + game.room);
        }
        expect(snapshot(game).snakes.every(({ lives }) => lives === 1)).toBe(true);
      },
    ),
    { seed: 4, numRuns: RUNS },
  );
});

test('any set of modes plays a board that is not restocked, and the game ends when it is clear', () => {
  fc.assert(
    fc.property(anyModes(all), fc.integer(), fc.integer({ min: 1, max: 3 }), (set, seed, players) => {
      const source = { random: seed };
      const board = Array.from({ length: 80 }, (_, cell) => ({ x: cell % 10, y: Math.floor(cell / 10) }));
      const foodAt = board.filter((_, cell) => !cell || !randomBelow(source, 1 + (seed & 7)));
      const rules = { width: 10, height: 8, seed, players, lives: 50, modes: set, restock: false };
      const game = createGame({ ...rules, foodAt, foods: [{ name: 'crumb', growth: seed & 8 ? 0 : 1 }] });
      while (game.status === 'playing' && game.tick < 150) {
        expect(game.foodLeft).toBeGreaterThan(0);
        advance(game, greedyTurns(game, source, 30));
        expect(audit(game)).toEqual([]);
      }
    }),
    { seed: 5, numRuns: RUNS / 2 },
  );
});
