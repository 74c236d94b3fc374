// @vitest-environment node
import { createAutopilot, createOpponent } from '@snakekit/core/bots';
import * as modes from '@snakekit/core/modes';
import { encodeReplay, verifyReplay } from '@snakekit/core/replay';
import { describe, expect, test, vi } from 'vitest';
import { createGhost } from '../../playback/ghost';
import { createFakeBrowser } from '../../testing/browser';
import { eating, OPEN } from '../../testing/rules';
import { createFakeClock, openRuntime } from '../../testing/runtime';

const RULES = { ...eating(3), seed: undefined };

/** Opens tabs that share one storage. */
function browser(props = {}) {
  const storage = createFakeBrowser();
  const open = (changes) =>
    openRuntime({ storageKey: 'key', rules: RULES, ...props, ...changes }, { browser: storage });
  return { storage, open };
}

function played(game, moves) {
  game.start();
  game.playTo(moves);
  return game;
}

describe('what comes back', () => {
  test.each(Object.keys(modes))('a game with %s, a bot and lives, whose replay then verifies', (name) => {
    const rules = { seed: name, players: 2, lives: 3, speed: 30, timeLimit: 6, modes: [modes[name]] };
    const onGameOver = vi.fn();
    const props = () => ({ rules, bot: [createOpponent('hard'), createOpponent('medium')], onGameOver });
    const first = played(openRuntime(props()), 12);
    const second = openRuntime({ ...props(), resume: JSON.parse(JSON.stringify(first.save())) });
    expect([second.state().status, second.snapshot()]).toEqual(['paused', first.snapshot()]);
    second.resume();
    second.playOut();
    const { replay, score, moves } = onGameOver.mock.lastCall[0];
    expect(verifyReplay(replay, rules, { acceptBot: true })).toMatchObject({
      ok: true,
      score,
      ticks: moves,
    });
  });

  test.each([20, 150, 400])('the autopilot still wins from move %i', (moves) => {
    const props = () => ({
      rules: { width: 10, height: 10, seed: moves, speed: 1000 },
      bot: createAutopilot(),
    });
    const game = openRuntime({ ...props(), resume: played(openRuntime(props()), moves).save() });
    game.resume();
    game.playOut();
    expect(game.state().status).toBe('won');
  });

  test('a race, with the ghost where it was', () => {
    const { open } = browser({ ghost: createGhost(encodeReplay(eating(3), Array(18))) });
    const first = open();
    first.turn('up');
    first.playTo(2);
    first.close();
    const { runtime, state } = open();
    expect([state().status, state().lead, runtime.scene.ghost.tick]).toEqual(['paused', -2, 2]);
  });

  test('the wait for a key after a lost life', () => {
    const { open } = browser({ rules: { ...RULES, lives: 2 } });
    played(open(), 18).close();
    const game = open();
    game.resume();
    game.clock.run(5000);
    expect([game.state().hold, game.state().lives, game.tick()]).toEqual(['key', 1, 18]);
  });

  test('turn-based play, whatever the switch says, and the best that it set out to beat', () => {
    const first = openRuntime({ rules: RULES, turnBased: true });
    first.turn('right');
    const onQuit = vi.fn();
    const game = openRuntime({ rules: RULES, resume: first.save(), onQuit });
    game.resume();
    game.clock.run(5000);
    game.quit();
    expect(onQuit.mock.lastCall[0]).toMatchObject({ turnBased: true, moves: 1, newBest: true });
  });

  test('that a bot had a hand in it', () => {
    const resume = played(openRuntime({ rules: RULES, bot: () => undefined }), 1).save();
    const game = openRuntime({ rules: RULES, resume });
    game.resume();
    game.playOut();
    expect([game.state().score, game.state().best]).toEqual([3, 0]);
  });

  test('a save whose fields a database has reordered', () => {
    const save = played(openRuntime({ rules: RULES }), 4).save();
    expect(
      openRuntime({ rules: RULES, resume: Object.fromEntries(Object.entries(save).reverse()) }).tick(),
    ).toBe(4);
  });

  test('a costly game, in slices', () => {
    let clock = createFakeClock();
    const rules = { ...OPEN, edges: 'wrap', modes: [{ name: 'slow', update: () => clock.spend(5) }] };
    const resume = played(openRuntime({ rules }, { clock }), 100).save();
    clock = createFakeClock();
    const game = openRuntime({ rules, resume }, { clock });
    game.start();
    expect(game.state()).toMatchObject({ status: 'ready', waiting: 'save' });
    expect(clock.now()).toBeLessThan(150);
    clock.run(1000);
    expect([game.state().status, game.tick()]).toEqual(['paused', 100]);
  });
});

describe('the resume prop', () => {
  test('has nothing to take before or after a game', () => {
    const game = openRuntime({ rules: RULES });
    expect(game.save()).toBeUndefined();
    played(game, 18);
    expect(game.save()).toBeUndefined();
  });

  test('applies once, and also when it arrives late', () => {
    const resume = played(openRuntime({ rules: RULES }), 4).save();
    const game = openRuntime({ rules: RULES });
    game.change({ resume });
    expect([game.state().status, game.tick()]).toEqual(['paused', 4]);
    game.resume();
    game.playOut();
    game.quit();
    game.change({ resume: { ...resume }, rules: { ...RULES, lives: 1 } });
    expect([game.state().status, game.tick()]).toEqual(['ready', 0]);
  });

  test('does not rewind or pause the game that it came from', () => {
    const game = played(openRuntime({ rules: RULES }), 4);
    const resume = game.save();
    game.playTo(6);
    game.change({ resume });
    expect([game.state().status, game.tick()]).toEqual(['playing', 6]);
  });

  test('a bad one does not end the game that is running', () => {
    const onError = vi.fn();
    const game = played(openRuntime({ rules: RULES, onError }), 4);
    game.change({ resume: { junk: true } });
    expect([game.state().status, game.tick(), onError.mock.calls.length]).toEqual(['playing', 4, 1]);
  });

  const mine = (points) => ({ ...RULES, modes: [{ name: 'mine', worth: () => points }] });
  test.each([
    ['newer', (save) => ({ resume: { ...save, version: 2 } }), /newer version/],
    ['cut short', (save) => ({ resume: { ...save, turns: '..' } }), /damaged/],
    ['text', (save) => ({ resume: JSON.stringify(save) }), /damaged/],
    ['a number', () => ({ resume: 7 }), /damaged/],
    ['of other rules', (resume) => ({ resume, rules: { ...mine(1), speed: 5 } }), /other rules/],
    ['of a mode that has changed', (resume) => ({ resume, rules: mine(2) }), /play differently/],
  ])('one that is %s leaves a start screen that works', (_, spoil, reason) => {
    const onError = vi.fn();
    const save = played(openRuntime({ rules: mine(1) }), 4).save();
    const game = openRuntime({ rules: mine(1), onError, ...spoil(save) });
    expect(game.state()).toMatchObject({ status: 'ready', notice: 'badSave' });
    expect(onError.mock.calls).toMatchObject([[{ field: 'resume', message: expect.stringMatching(reason) }]]);
    expect(played(game, 1).state().notice).toBeUndefined();
  });
});

describe('with a storageKey', () => {
  test.each([
    ['a pause', (game) => game.pause()],
    ['unmounting', (game) => game.close()],
    ['a hidden tab', (game) => game.runtime.setVisible(false)],
    ['leaving the page', (game) => game.runtime.leave()],
  ])('%s stores the game, and looking at it changes nothing', (_, stop) => {
    const { open, storage } = browser();
    const first = played(open(), 5);
    stop(first);
    const { writes } = storage;
    open().close();
    const game = open();
    expect([game.state().status, game.snapshot(), storage.writes]).toEqual([
      'paused',
      first.snapshot(),
      writes,
    ]);
  });

  test('a plain move writes nothing', () => {
    const { open, storage } = browser();
    const game = played(open(), 4);
    const { writes } = storage;
    game.playTo(17);
    expect(storage.writes).toBe(writes);
  });

  test.each([
    ['ended', (game) => (game.resume(), game.playOut(), game.close())],
    ['been quit', (game) => game.quit()],
    ['been restarted', (game) => game.restart()],
  ])('a game that has %s cannot be resumed, in a new tab or an open one', (_, goOn) => {
    const { open } = browser();
    const first = played(open(), 5);
    first.pause();
    const [second, resume] = [open(), first.save()];
    goOn(first);
    second.resume();
    expect(second.state()).toMatchObject({ status: 'ready', notice: 'goneOn' });
    expect([open().state().status, open({ resume }).state().status]).toEqual(['ready', 'ready']);
  });

  test('of two tabs that show one game, the last to go on with it has it', () => {
    const { open, storage } = browser();
    const first = played(open(), 5);
    first.pause();
    const second = open();
    first.resume();
    second.resume();
    expect(second.state()).toMatchObject({ status: 'ready', notice: 'goneOn' });
    open().resume();
    storage.deliver();
    expect([first.state().notice, second.state().status]).toEqual(['goneOn', 'ready']);
  });

  test('tabs hand the game to and fro', () => {
    const { open, storage } = browser();
    const [first, second] = [open(), open()];
    played(first, 5).pause();
    storage.deliver();
    played(second, 8).pause();
    first.resume();
    expect([first.state().status, first.tick()]).toEqual(['paused', 8]);
    first.resume();
    storage.deliver();
    expect([first.state().status, second.state().notice]).toEqual(['playing', 'goneOn']);
  });

  test('a paused game goes on when its save has been cleared or replaced', () => {
    const { open, storage } = browser();
    const [first, second] = [played(open(), 2), played(open(), 3)];
    first.pause();
    second.pause();
    expect(played(first, 4).state().status).toBe('playing');
    storage.texts.clear();
    expect(played(second, 4).state().status).toBe('playing');
  });

  test('other rules, fog and players keep games of their own', () => {
    const { open } = browser();
    const slower = { rules: { ...RULES, speed: 5 } };
    played(open(), 5).close();
    played(open(slower), 2).close();
    played(open({ bot: () => undefined }), 3).close();
    const named = { bot: Object.assign(() => undefined, { id: 'hard' }) };
    expect([open({ fog: 3 }).tick(), open(named).tick(), open({ bot: () => undefined }).tick()]).toEqual([
      0, 0, 3,
    ]);
    const game = open();
    game.change(slower);
    expect(game.tick()).toBe(2);
    game.change({ rules: { width: 1 } });
    game.change({});
    expect(game.tick()).toBe(5);
  });

  test.each([
    ['"moves":5,"score"', '"moves":4,"score"'],
    ['"save":{"version":1', '"save":{"version":2'],
  ])('a damaged or newer game is told, and left as it is (%#)', (good, bad) => {
    const onError = vi.fn();
    const { open, storage } = browser({ onError });
    played(open(), 5).close();
    const spoilt = storage.texts.get('key').replace(good, bad);
    storage.texts.set('key', spoilt);
    const game = open();
    storage.deliver();
    game.close();
    expect([game.state().notice, game.state().best, onError.mock.calls.length]).toEqual(['badSave', 3, 1]);
    expect(storage.texts.get('key')).toBe(spoilt);
  });
});
