// @vitest-environment node
import { peaceful } from '@snakekit/core/modes';
import { verifyReplay } from '@snakekit/core/replay';
import { describe, expect, test, vi } from 'vitest';
import { eating, OPEN } from '../testing/rules';
import { createFakeClock, openRuntime } from '../testing/runtime';

const straightOn = () => undefined;
const ENDLESS = { ...OPEN, edges: 'wrap' };
const TWO = { ...ENDLESS, start: [{ head: { x: 2, y: 5 } }, { head: { x: 17, y: 3 } }] };

describe('the first second', () => {
  test('a steering key cuts it short', () => {
    const game = openRuntime({ rules: OPEN });
    game.start();
    game.clock.run(300);
    expect([game.state().hold, game.tick()]).toEqual(['moment', 0]);
    game.turn('up');
    game.clock.run(130);
    expect(game.snapshot().snakes[0].body[0]).toEqual({ x: 2, y: 4 });
  });

  test('several people get a countdown that no key cuts, and the last key of each counts', () => {
    const game = openRuntime({ rules: TWO });
    game.turn('up', 0);
    const beats = [0, 1, 2].map(() => {
      const { countdown, introducing } = game.state();
      game.turn('down', 0);
      game.clock.run(700);
      return [countdown, introducing, game.tick()];
    });
    expect(beats).toEqual([3, 2, 1].map((beat) => [beat, true, 0]));
    game.playTo(1);
    expect([game.state().introducing, game.snapshot().snakes[0].direction]).toEqual([false, 'down']);
  });

  test('one person among bots may cut the countdown, but not with the key that starts it', () => {
    const game = openRuntime({ rules: TWO, bot: [undefined, straightOn] });
    game.turn('up');
    game.clock.run(700);
    expect(game.state().countdown).toBe(2);
    game.turn('up');
    game.clock.run(130);
    expect(game.tick()).toBe(1);
  });

  test('a game of bots has none', () => {
    const game = openRuntime({ rules: TWO, bot: [straightOn, straightOn], autoStart: true });
    game.clock.run(130);
    expect(game.tick()).toBe(1);
  });
});

describe('the page stays alive', () => {
  test('costly moves slow the game down, for a bot and for the attract bot', () => {
    for (const prop of ['bot', 'attract']) {
      const clock = createFakeClock();
      const movesPerFrame = [];
      const nextFrame = clock.nextFrame;
      clock.nextFrame = (callback) => nextFrame((time) => (movesPerFrame.push(0), callback(time)));
      const costly = () => void (clock.spend(3), movesPerFrame[movesPerFrame.length - 1]++);
      openRuntime({ rules: { ...ENDLESS, speed: 100_000 }, [prop]: costly, autoStart: true }, { clock });
      clock.run(500);
      expect(Math.max(...movesPerFrame)).toBe(3);
    }
  });

  test.each([
    ['onStatusChange', (game, status) => (status === 'paused' ? game.resume() : game.pause())],
    ['onQuit', (game) => (game.start(), game.quit(), game.start(), game.quit())],
  ])('%s cannot set itself off for ever', (name, react) => {
    const onError = vi.fn(() => game.restart());
    const game = openRuntime({ rules: OPEN, onError, [name]: (value) => react(game, value) });
    game.start();
    game.quit();
    expect(onError.mock.lastCall[0].message).toMatch(/keep setting each other off/);
  });
});

describe('a change of speed', () => {
  function movesInASecond(game) {
    const before = game.tick();
    game.clock.run(1000);
    return game.tick() - before;
  }

  test("applies at once to a bot's game, whose replay keeps the first rules", () => {
    const onQuit = vi.fn();
    const game = openRuntime({ rules: ENDLESS, bot: straightOn, autoStart: true, onQuit });
    game.playTo(3);
    game.change({ rules: { ...ENDLESS, speed: 500 } });
    expect(movesInASecond(game) / 500).toBeCloseTo(1, 1);
    expect([game.state().round, game.snapshot().speed]).toEqual([1, 500]);
    game.quit();
    expect(verifyReplay(onQuit.mock.lastCall[0].replay, ENDLESS, { acceptBot: true }).ok).toBe(true);
  });

  test("waits for a person's next game, and is undone when a person takes over", () => {
    const faster = { rules: { ...ENDLESS, speed: 500 } };
    const played = openRuntime({ rules: ENDLESS });
    played.turn('right');
    played.change(faster);
    expect(movesInASecond(played)).toBeLessThanOrEqual(10);

    const watched = openRuntime({ rules: ENDLESS, bot: straightOn, autoStart: true });
    watched.change(faster);
    watched.change({ ...faster, bot: undefined });
    expect(watched.snapshot().speed).toBe(10);
  });
});

test('quitting gives the result and replay of an unfinished game, and of no other', () => {
  const host = { onQuit: vi.fn(), onGameOver: vi.fn() };
  const rules = { ...eating(2), lives: 3, modes: [peaceful] };
  const game = openRuntime({ rules, ...host });
  game.start();
  game.playTo(5);
  game.quit();
  const [result] = host.onQuit.mock.lastCall;
  expect(result).toMatchObject({ reason: 'quit', score: 2, newBest: true, lives: 3, seconds: 0.5, moves: 5 });
  expect(verifyReplay(result.replay, rules)).toMatchObject({ ok: true, status: 'playing', score: 2 });
  expect(host.onGameOver).not.toHaveBeenCalled();

  game.change({ rules: OPEN });
  game.start();
  game.playOut();
  game.quit();
  expect(host.onQuit.mock.lastCall).toEqual([undefined]);
});

describe('nextRules', () => {
  const UNSEEDED = { ...eating(2), seed: undefined };
  const settle = () => new Promise((resolve) => setImmediate(resolve));

  function open(props) {
    const calls = [];
    const nextRules = () => new Promise((resolve, reject) => calls.push({ resolve, reject }));
    const answer = (call, rules) => (calls[call].resolve(rules), settle());
    const refuse = (call) => (calls[call].reject(new Error('offline')), settle());
    return { ...openRuntime({ rules: UNSEEDED, nextRules, ...props }), calls, answer, refuse };
  }

  test('is asked once before each game, and its seeds share one best', async () => {
    const onGameOver = vi.fn();
    const game = open({ onGameOver });
    expect(game.calls).toEqual([]);
    for (const [call, seed] of ['a', 'b'].entries()) {
      game.start();
      game.start();
      game.turn('up');
      expect([game.state().status, game.state().waiting, game.calls.length]).toEqual([
        'ready',
        'rules',
        call + 1,
      ]);
      await game.answer(call, { seed });
      expect(game.state()).toMatchObject({ status: 'playing', hold: 'moment', best: call * 2 });
      game.playOut();
      expect(verifyReplay(onGameOver.mock.lastCall[0].replay, { ...UNSEEDED, seed }).ok).toBe(true);
    }
  });

  test.each([
    ['a rejection', (game) => game.refuse(0), /offline/],
    ['no answer', (game) => game.answer(0, undefined), /^nextRules must be/],
    ['bad rules', (game) => game.answer(0, { seed: {} }), /^rules.seed must be/],
  ])('%s reaches onError, and starting tries again', async (_, fail, message) => {
    const onError = vi.fn();
    const game = open({ onError });
    game.start();
    await fail(game);
    expect(game.state()).toMatchObject({ status: 'ready', waiting: undefined, notice: 'noRules' });
    expect(onError.mock.lastCall[0].message).toMatch(message);
    game.start();
    await game.answer(1, { seed: 1 });
    expect(game.state()).toMatchObject({ status: 'playing', notice: undefined });
  });

  test('an answer that a restart or a quit has overtaken is ignored', async () => {
    const onError = vi.fn();
    const game = open({ onError });
    game.start();
    game.restart();
    await game.answer(0, { seed: 'old' });
    expect(game.state().waiting).toBe('rules');
    await game.answer(1, { seed: 'new' });
    expect(game.runtime.game.rules.seed).toBe('new');
    game.restart();
    game.quit();
    await game.refuse(2);
    expect([game.state().status, game.state().notice, onError.mock.calls]).toEqual(['ready', undefined, []]);
  });

  test('an answer waits while the game is detached, and begins paused for a player who has left', async () => {
    const onStatusChange = vi.fn();
    const game = open({ onStatusChange });
    game.start();
    game.runtime.interrupt();
    game.close();
    await game.answer(0, { seed: 1 });
    expect([onStatusChange.mock.calls, game.clock.pending()]).toEqual([[], 0]);
    game.runtime.attach();
    expect(game.state().status).toBe('paused');
  });

  test('a host that retries from onError does not spin', async () => {
    const nextRules = vi.fn(() => Promise.reject(new Error('offline')));
    const game = openRuntime({ nextRules, onError: () => game.start() });
    game.start();
    await settle();
    expect(nextRules).toHaveBeenCalledTimes(10);
    game.clock.run(1000);
    expect(nextRules).toHaveBeenCalledTimes(11);
  });

  test('a saved game comes back on its own answer, with no new call', async () => {
    const first = open();
    first.start();
    await first.answer(0, { seed: 'issued', lives: 2 });
    first.playTo(3);
    const second = open({ resume: first.save() });
    expect([second.snapshot(), second.calls]).toEqual([first.snapshot(), []]);
  });
});
