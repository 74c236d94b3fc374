import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, type Rules, SnakeError } from '../index';
import { createAutopilot } from './index';
import { play, seeds } from './testing/play';

const direction = fc.constantFrom('up', 'down', 'left', 'right');
const side = fc.integer({ min: 2, max: 7 });

function winsEvery(start: fc.Arbitrary<{ length: number }>, numRuns: number) {
  const pilot = createAutopilot();
  const games = fc.record({
    width: side,
    height: side,
    edges: fc.constantFrom('solid', 'wrap'),
    foodCount: fc.constantFrom(1, 1, 2, 5, 50),
    seed: fc.nat(),
    start,
  });
  fc.assert(
    fc.property(games, (rules) => {
      fc.pre(rules.start.length < rules.width * rules.height);
      expect(play(rules, pilot, 2000).status).toBe('won');
    }),
    { seed: 1, numRuns },
  );
}

describe('on an open board, the autopilot', () => {
  it('wins from a short start in any place and with any heading', () => {
    const head = fc.constantFrom(undefined, 'center', 'random');
    winsEvery(fc.record({ head, direction, length: fc.integer({ min: 1, max: 3 }) }), 1500);
  });

  it('wins from a coiled start of any length', () => {
    const length = fc.integer({ min: 2, max: 40 });
    winsEvery(fc.record({ head: fc.constant('random'), direction, length, coiled: fc.constant(true) }), 400);
  });

  it.each([
    [4, 4],
    [4, 3],
    [3, 3],
    [2, 5],
  ])('wins from every cell of %i × %i, facing any way', (width, height) => {
    const pilot = createAutopilot();
    for (const cell of seeds(width * height)) {
      for (const direction of ['up', 'down', 'left', 'right'] as const) {
        const start = { head: { x: cell % width, y: Math.floor(cell / width) }, direction, length: 1 };
        expect(play({ width, height, start, seed: cell }, pilot, 1000).status).toBe('won');
      }
    }
  });

  it('wins from a bent start among foods, wherever the next food appears', () => {
    // *H*
    // .oo
    const body = [
      { x: 1, y: 0 },
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ];
    const foodAt = [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ];
    for (const seed of seeds(30)) {
      const rules = { width: 3, height: 2, start: { body }, foodCount: 2, foodAt, seed };
      expect(play(rules, createAutopilot(), 100).status).toBe('won');
    }
  });

  it.each<[string, Rules]>([
    ['paper', { width: 32, height: 24, start: { head: { x: 7, y: 5 } }, winLength: 512 }],
    ['wormy', { width: 40, height: 25, start: { head: 'random' } }],
    ['rush', { width: 20, height: 20, start: { head: 'center', direction: 'left', coiled: true } }],
    ['beginner', { width: 30, height: 20, start: { head: 'center', length: 1 }, lives: 3 }],
  ])('wins by the rules of %s without losing a life', (_name, rules) => {
    const game = play(rules, createAutopilot());
    expect([game.status, game.snakes[0].lives]).toEqual(['won', rules.lives ?? 1]);
  });

  it('fills 20 × 20 in fewer than 9,200 moves on average', () => {
    const games = seeds(8).map((seed) =>
      play({ width: 20, height: 20, start: { length: 1 }, seed }, createAutopilot()),
    );
    expect(games.every((game) => game.status === 'won')).toBe(true);
    expect(games.reduce((sum, game) => sum + game.tick, 0) / games.length).toBeLessThan(9200);
  });

  it('goes nearly straight to the food on 1000 × 1000', () => {
    const game = play({ width: 1000, height: 1000, winLength: 23 }, createAutopilot());
    expect(game.status).toBe('won');
    expect(game.tick / 20).toBeLessThan(1200);
  });

  it.each([
    [1400, 3, 1500],
    [2, 1000, 500],
  ])(
    'keeps a long snake alive where the board is too big to plan (length %i, %i foods)',
    (length, foodCount, winLength) => {
      const rules = {
        width: 67,
        height: 65,
        start: { length, coiled: true },
        foodCount,
        winLength,
      };
      expect(play(rules, createAutopilot()).status).toBe('won');
    },
  );
});

describe('any bot', () => {
  it('has no turn for a game that has ended', () => {
    const pilot = createAutopilot();
    expect(pilot(play({ width: 4, height: 4 }, pilot), 0)).toBeUndefined();
  });

  it('refuses a snake that is not in the game', () => {
    const ask = () => createAutopilot()(createGame(), 1);
    expect(ask).toThrow(SnakeError);
    expect(ask).toThrow('snake must be a whole number from 0 to 0, got 1');
  });
});
