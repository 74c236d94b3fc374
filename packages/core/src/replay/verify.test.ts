import { describe, expect, test, vi } from 'vitest';
import * as builtIn from '../modes';
import { encodeReplay, verifyReplay } from '.';
import { chaseFood } from './testing/play';

const { mirror, peaceful, twin } = builtIn;
const { game, turns } = chaseFood({ seed: 7 }, 5000);
const replay = encodeReplay({ seed: 7 }, turns);
const passed = {
  ok: true,
  status: 'over',
  score: game.snakes[0].score,
  ticks: turns.length,
  seconds: expect.closeTo(turns.length / 7, 5),
};
const refused = (reason, code = 'replay-other-rules') => ({
  ok: false,
  error: expect.stringContaining(reason),
  code,
});

describe('a replay passes', () => {
  test('with its true score', () => {
    expect(passed.score).toBeGreaterThan(10);
    expect(verifyReplay(replay, { seed: 7 })).toEqual(passed);
  });

  test('with any seed, where the rules have none', () => {
    expect(verifyReplay(replay, {})).toEqual(passed);
  });

  test('under the same rules written another way', () => {
    expect(verifyReplay(replay, { seed: '7', width: 18, start: [{ length: 3 }], modes: [] })).toEqual(passed);
  });

  test('as still playing, if it stops before the end', () => {
    expect(verifyReplay(encodeReplay({}, ['up']), {})).toEqual({
      ok: true,
      status: 'playing',
      score: 0,
      ticks: 1,
      seconds: 0.142857,
    });
  });

  test('with its game time, under a speed that changes', () => {
    const rules = {
      start: { head: { x: 2, y: 0 } },
      foodAt: [
        { x: 3, y: 0 },
        { x: 0, y: 9 },
      ],
      speed: { base: 2, add: 3 },
    };
    expect(verifyReplay(encodeReplay(rules, Array(3)), rules).seconds).toBe(0.9);
  });

  test('at the limit on moves', () => {
    const rules = { modes: [peaceful] };
    expect(verifyReplay(encodeReplay(rules, Array(1e6)), rules)).toMatchObject({ ok: true, ticks: 1e6 });
  });
});

describe('a replay is refused', () => {
  const cell = { x: 9, y: 1 };

  test.each(
    Object.entries({
      width: 19,
      height: 17,
      seed: 8,
      start: { length: 4 },
      edges: 'wrap',
      speed: 6.99,
      lives: 2,
      winLength: 100,
      foodCount: 2,
      foodAt: [cell],
      walls: [cell],
      portals: [[cell, { x: 1, y: 1 }]],
      timeLimit: 60,
      modes: [twin],
      foods: [{ name: 'bean' }],
    }),
  )('if %s differs, on either side', (field, value) => {
    const other = { seed: 7, [field]: value };
    expect(verifyReplay(encodeReplay(other, []), { seed: 7 })).toEqual(refused(`rules.${field} differs`));
    expect(verifyReplay(replay, other)).toEqual(refused(`rules.${field} differs`));
  });

  test('if the rules have the seed 0 and it has another', () => {
    expect(verifyReplay(replay, { seed: 0 })).toEqual(refused('rules.seed'));
  });

  test('if it is turn-based, unless the host accepts that', () => {
    const slow = encodeReplay({ seed: 7 }, turns, { turnBased: true });
    expect(verifyReplay(slow, {})).toEqual(refused('turn-based', 'replay-turn-based'));
    expect(verifyReplay(slow, {}, { acceptTurnBased: true })).toEqual({ ...passed, turnBased: true });
    expect(verifyReplay(replay, {}, { acceptTurnBased: true })).toEqual(passed);
  });

  test('if a bot steered the first player, unless the host accepts that', () => {
    const rules = { players: 2 };
    const steered = (bots) => encodeReplay(rules, ['up'], { bots });
    expect(verifyReplay(steered([0]), rules)).toEqual(refused('acceptBot', 'replay-bot'));
    expect(verifyReplay(steered([1, 0]), rules, { acceptBot: true })).toMatchObject({ ok: true, bot: true });
    expect(verifyReplay(steered([1]), rules)).toEqual(verifyReplay(steered([]), rules));
    expect(() => steered([2])).toThrow('bots[0] must be');
  });

  test('if the options of a mode differ, but not by the order of their keys', () => {
    const withOptions = (options) => ({ modes: [{ name: 'own', options }] });
    const text = encodeReplay(withOptions({ a: 1, b: { c: 2, d: [3] } }), []);
    expect(verifyReplay(text, withOptions({ b: { d: [3], c: 2 }, a: 1 })).ok).toBe(true);
    expect(verifyReplay(text, withOptions({ a: 2 }))).toEqual(refused('rules.modes differs'));
    expect(verifyReplay(text, withOptions(undefined))).toEqual(refused('rules.modes differs'));
  });

  test('if it is of format 1 and the rules have kinds of food, or of format 2 and they ask for version 1', () => {
    const old = encodeReplay({ version: 1 }, []);
    expect(verifyReplay(old, { foods: [{ name: 'bean' }] })).toEqual(refused('rules.foods differs'));
    expect(verifyReplay(replay, { version: 1 })).toEqual(refused('rules.version differs'));
  });

  test('if it has a move after the end', () => {
    expect(verifyReplay(encodeReplay({ seed: 7 }, [...turns, undefined]), {})).toEqual(
      refused('after the end', 'replay-after-end'),
    );
  });

  test('before a game is built, if its rules are other ones', () => {
    const spy = { name: 'spy', setup: vi.fn() };
    const huge = encodeReplay({ modes: [spy], foodAt: Array(50_000).fill(cell) }, []);
    expect(verifyReplay(huge, { modes: [spy] })).toEqual(refused('rules.foodAt differs'));
    expect(spy.setup).not.toHaveBeenCalled();
  });

  test('if a few characters make a mirrored pair slip again and again on a big board', () => {
    // One snake is stuck at a wall while the other goes round and round.
    const start = { head: { x: 2, y: 0 } };
    const rules = {
      width: 200,
      height: 200,
      edges: 'wrap',
      start,
      walls: [{ x: 4, y: 0 }],
      modes: [mirror, peaceful],
    };
    expect(verifyReplay(encodeReplay(rules, Array(1e5)), rules)).toEqual(
      refused('limit on work', 'replay-too-costly'),
    );
  });

  test('if a few characters send twenty modes round a square a million times', () => {
    const modes = Object.values(builtIn).filter(({ name }) => name !== 'magnet' && name !== 'trails');
    const rules = { edges: 'wrap', modes };
    const square = Array.from({ length: 1e6 }, (_, move) => ['right', 'down', 'left', 'up'][(move >> 1) & 3]);
    const { code, error } = verifyReplay(encodeReplay(rules, square), rules);
    expect(code).toBe('replay-too-costly');
    // Ten minutes of play pass, and nine tenths of the text are never reached.
    expect(Number(/move (\d+)/.exec(error)[1])).toSatisfy((move) => move > 4200 && move < 100_000);
  });

  test('before a game is built, if modes would have too many foods to prepare', () => {
    const spy = { name: 'spy', update: vi.fn() };
    const foodAt = Array.from({ length: 40_000 }, (_, cell) => ({
      x: cell % 200,
      y: Math.floor(cell / 200),
    }));
    const rules = { width: 200, height: 200, foodAt, restock: false, modes: [spy] };
    expect(verifyReplay(encodeReplay(rules, []), rules)).toEqual(refused('on move 0', 'replay-too-costly'));
    expect(spy.update).not.toHaveBeenCalled();
  });

  test('if a few characters ask a mode to tend a thousand foods a million times', () => {
    const rules = { width: 50, height: 50, foodCount: 1000, modes: [peaceful] };
    const idle = encodeReplay(rules, Array(1e6));
    expect(idle.length).toBeLessThan(100);
    expect(verifyReplay(idle, rules)).toEqual(refused('limit on work', 'replay-too-costly'));
  });
});

describe('verifyReplay gives a reason and does not throw', () => {
  test.each([undefined, null, 7, {}, [replay], Symbol('replay')])(
    'for what is not a string, case %#',
    (text) => {
      expect(verifyReplay(text, {})).toEqual(refused('must be a string', 'replay-not-text'));
    },
  );

  test('for bad rules', () => {
    expect(verifyReplay(replay, { width: -3 })).toEqual(refused('rules.width must be', 'invalid'));
    expect(verifyReplay(replay, undefined)).toEqual(refused('rules must be an object', 'invalid'));
  });

  test.each([
    [new Error('no more'), 'no more'],
    ['text', 'text'],
    [undefined, 'could not be played'],
    [Object.create(null), 'could not be played'],
  ])('for a mode that throws, case %#', (thrown, reason) => {
    const update = () => {
      throw thrown;
    };
    const rules = { modes: [{ name: 'faulty', update }] };
    expect(verifyReplay(encodeReplay(rules, ['up']), rules)).toEqual(refused(reason, 'replay-unplayable'));
  });
});
