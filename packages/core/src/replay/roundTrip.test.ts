import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, createGame, snapshot } from '..';
import { DIRECTIONS } from '../board';
import { levels } from '../levels';
import * as modes from '../modes';
import { compatible } from '../testing/play';
import { createRecorder, decodeReplay, encodeReplay, verifyReplay } from '.';
import { chaseFood, playThrough } from './testing/play';

const MAX_MOVES = 1_000_000;

const anySeed = fc.oneof(
  fc.integer(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(2 ** 32 - 1, 2 ** 32, '\ud800', 'null', '"', '\n'.repeat(1000)),
);
const anyStart = fc.record(
  {
    head: fc.constantFrom('center', 'random'),
    direction: fc.constantFrom(...DIRECTIONS),
    length: fc.integer({ min: 1, max: 6 }),
    coiled: fc.boolean(),
  },
  { requiredKeys: [] },
);
const anyBoard = fc.oneof(
  fc.constantFrom(...Object.values(levels)),
  fc.record({
    width: fc.integer({ min: 6, max: 12 }),
    height: fc.integer({ min: 9, max: 12 }),
    start: anyStart,
  }),
);
const anyRules = fc
  .tuple(
    anyBoard,
    fc.record(
      {
        seed: anySeed,
        players: fc.integer({ min: 1, max: 4 }),
        edges: fc.constantFrom('solid', 'wrap'),
        speed: fc.constantFrom(0.5, 12, {}, { add: -0.25, by: 'length', min: 2 }),
        lives: fc.constantFrom(1, 3),
        foodCount: fc.integer({ min: 1, max: 5 }),
        timeLimit: fc.constantFrom(7.5, 60),
        modes: fc.oneof(fc.constant([]), fc.subarray(Object.values(modes)).map(compatible)),
        foods: fc.constant([{ name: 'bean' }, { name: '🍰', points: 5, growth: 0, weight: 0.25 }]),
        version: fc.constant(1),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([board, others]) => ({ ...board, ...others }));

function expectSameGame(rules, turns) {
  const decoded = decodeReplay(encodeReplay(rules, turns));
  expect(decoded.turns).toHaveLength(turns.length);
  expect(snapshot(playThrough(decoded.rules, decoded.turns))).toEqual(snapshot(playThrough(rules, turns)));
}

describe('a replay gives the same game', () => {
  test('under any rules, with stray keys among the turns', () => {
    fc.assert(
      fc.property(anyRules, fc.constantFrom(0, 10, 60), (rules, slips) => {
        const { game, turns } = chaseFood(rules, 150, slips);
        expectSameGame(rules, turns);
        expect(verifyReplay(encodeReplay(rules, turns), rules)).toEqual({
          ok: true,
          status: game.status,
          score: game.snakes[0].score,
          ticks: game.tick,
          seconds: expect.closeTo(game.time, 5),
        });
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  test('when a folded start refuses a first turn to the side', () => {
    // The snake heads right with a wall behind it, so its neck is above or below its head.
    const rules = { width: 5, height: 9, start: { head: 'center' }, walls: [{ x: 1, y: 4 }] };
    for (const first of DIRECTIONS) for (const second of DIRECTIONS) expectSameGame(rules, [first, second]);
  });

  test('with any seed', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        expect(decodeReplay(encodeReplay({ seed }, [])).rules.seed).toBe(Object.is(seed, -0) ? 0 : seed);
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  test('with one direction or a short array for several players, and null for none', () => {
    expectSameGame({ players: 3 }, ['up', [], [null, 'down'], null, [undefined, undefined, 'left', 'up']]);
  });

  test('with a custom mode, once the decoder is handed it', () => {
    const rich = { name: 'rich 💰', onEat: (_game, snake) => void (snake.score += 9) };
    const { game, turns } = chaseFood({ modes: [rich] }, 50);
    const replay = encodeReplay({ modes: [rich] }, turns);
    expect(() => decodeReplay(replay)).toThrow('not built in, "rich 💰". Pass it in the modes option');
    const decoded = decodeReplay(replay, { modes: [rich] });
    expect(snapshot(playThrough(decoded.rules, decoded.turns))).toEqual(snapshot(game));
  });

  test('with the options that its modes had, whatever the decoder is handed', () => {
    const few = { ...modes.gates, options: { most: 2 } };
    expectSameGame({ modes: [few] }, chaseFood({ modes: [few] }, 100).turns);
    expect(decodeReplay(encodeReplay({ modes: [few] }, [])).rules.modes).toEqual([few]);
    expect(decodeReplay(encodeReplay({ modes: [modes.gates] }, []), { modes: [few] }).rules.modes).toEqual([
      modes.gates,
    ]);
  });

  test('and says which seats a bot steered', () => {
    expect(decodeReplay(encodeReplay({ players: 4 }, [], { bots: [3, 1] })).bots).toEqual([1, 3]);
    expect(decodeReplay(encodeReplay({ version: 1 }, [], { bots: [0] })).bots).toEqual([0]);
    expect(decodeReplay(encodeReplay({}, []))).not.toHaveProperty('bots');
  });

  test('and says whether it was turn-based', () => {
    expect(decodeReplay(encodeReplay({}, ['up'])).turnBased).toBe(false);
    expect(decodeReplay(encodeReplay({}, ['up'], { turnBased: true })).turnBased).toBe(true);
  });
});

describe('a replay is short', () => {
  test('with no moves under the default rules', () => {
    expect(encodeReplay({}, []).length).toBeLessThanOrEqual(14);
  });

  test('and URL-safe, after 100 foods by the shortest way on the default board', () => {
    // Lives carry a player that only chases food past its mistakes.
    const rules = { seed: 2 ** 32 - 5, lives: 20 };
    const game = createGame(rules);
    const { turns } = chaseFood(rules, 2000);
    while (game.snakes[0].score < 100 && game.tick < turns.length && game.status === 'playing')
      advance(game, turns[game.tick]);
    expect(game.snakes[0].score).toBe(100);
    expect(encodeReplay(rules, turns.slice(0, game.tick))).toMatch(/^[\w-]{1,400}$/);
  });

  test('however the turns that change nothing are written', () => {
    const { turns } = chaseFood({}, 300);
    const opposite = (turn) => DIRECTIONS[DIRECTIONS.indexOf(turn) ^ 2];
    const written = (idle) =>
      turns.map((turn, move) => (move > 1 && turn === turns[move - 1] ? idle(turn) : turn));
    expect(encodeReplay({}, written(opposite))).toBe(encodeReplay({}, turns));
    expect(
      encodeReplay(
        {},
        written(() => undefined),
      ),
    ).toBe(encodeReplay({}, turns));
  });

  test.each(Object.entries(levels))('for the level %s', (_name, level) => {
    expect(encodeReplay(level, []).length).toBeLessThan(160);
  });
});

describe('the recorder', () => {
  test('reads an array that is used again, and can finish more than once', () => {
    const rules = { players: 2 };
    const { game, turns } = chaseFood(rules, 60);
    const recorder = createRecorder(game.rules);
    const reused = [];
    turns.forEach((turn, move) => {
      recorder.record(Object.assign(reused, turn));
      expect(recorder.finish(false)).toBe(encodeReplay(rules, turns.slice(0, move + 1)));
    });
  });

  test('gives a replay up to the limit on moves, and none after it', () => {
    const recorder = createRecorder(createGame().rules);
    for (let move = 0; move < MAX_MOVES; move++) recorder.record(move % 1000 ? undefined : 'up');
    expect(decodeReplay(recorder.finish(false)).turns).toHaveLength(MAX_MOVES);
    recorder.record('left');
    expect(recorder.finish(false)).toBeUndefined();
  });

  test('gives none for rules that the decoder would find too big', () => {
    const foodAt = Array(333_334).fill({ x: 0, y: 0 });
    expect(createRecorder(createGame({ foodAt }).rules).finish(false)).toBeUndefined();
    expect(decodeReplay(encodeReplay({ foodAt: foodAt.slice(1) }, [])).rules.foodAt).toHaveLength(333_333);
  });
});

describe('encodeReplay refuses', () => {
  test('bad rules and turns, by name', () => {
    expect(() => encodeReplay({ width: 1 }, [])).toThrow('rules.width');
    expect(() => encodeReplay({}, undefined)).toThrow('turns must be an array or other iterable');
    expect(() => encodeReplay({}, ['up', 'north'])).toThrow(/turns\[1\] must be .* got "north"/);
  });

  test('turns that never end', () => {
    function* forEver() {
      for (;;) yield undefined;
    }
    expect(() => encodeReplay({}, forEver())).toThrow('at most 1000000 moves');
  });
});
