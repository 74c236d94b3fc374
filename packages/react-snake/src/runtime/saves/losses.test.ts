// @vitest-environment node
// The ways in which a game or a score could get lost.
import { createOpponent } from '@snakekit/core/bots';
import { gates, portals, twin } from '@snakekit/core/modes';
import { dailyRules } from '@snakekit/core/replay';
import { describe, expect, test, vi } from 'vitest';
import { createGhost } from '../../playback/ghost';
import { createFakeBrowser, settle } from '../../testing/browser';
import { eating } from '../../testing/rules';
import { openRuntime } from '../../testing/runtime';
import released from '../../testing/stored-0.2.0.json';

const RULES = { ...eating(3), seed: undefined };
const ENDLESS = { ...RULES, edges: 'wrap' };
const straightOn = () => undefined;
const standing = (game) => [game.state().status, game.tick()];

function visit(props = {}) {
  const browser = createFakeBrowser();
  const open = (changes) =>
    openRuntime({ storageKey: 'a', rules: ENDLESS, ...props, ...changes }, { browser });
  async function leaveAt(moves, changes) {
    const game = open(changes);
    game.restart();
    await settle();
    game.playTo(moves);
    game.close();
    return game;
  }
  return { browser, open, leaveAt };
}

test.each([
  ['plain', { rules: RULES }],
  ['fog', { rules: RULES, fog: 3 }],
  ['turnBased', { rules: { ...RULES, lives: 2 }, turnBased: true }],
  ['modes', { rules: { modes: [gates, twin] } }],
  ['duel', { rules: { players: 2 }, bot: [undefined, createOpponent('easy')] }],
  ['ghost', { rules: undefined, ghost: createGhost(released.replay) }],
  ['issued', { rules: { edges: 'wrap' }, nextRules: () => ({ seed: 'another' }) }],
])('the %s game that 0.2.0 stored comes back, also after a write, and goes on', async (name, props) => {
  const { browser, open, leaveAt } = visit();
  browser.texts.set('a', released.stored);
  await leaveAt(2, { bot: straightOn });
  const game = open(props);
  const { tick, snakes, food } = game.snapshot();
  const { status, best, sound } = game.state();
  expect({ tick, best, heads: snakes.map(({ body }) => body[0]), food }).toMatchObject(released.shown[name]);
  game.resume();
  expect([status, sound, game.state().status]).toEqual(['paused', true, 'playing']);
});

describe('a crash', () => {
  test('costs less than five seconds, also after a resume', async () => {
    const { browser, open, leaveAt } = visit();
    await leaveAt(100);
    browser.commit();
    const game = open();
    game.resume();
    for (const moves of [100, 101, 134, 135, 136, 170, 400]) {
      game.playTo(moves);
      const next = openRuntime({ storageKey: 'a', rules: ENDLESS }, { browser: browser.copy(true) });
      await settle();
      expect(next.state()).toMatchObject({ status: 'paused', notice: undefined });
      expect(next.tick()).toBeGreaterThan(Math.max(99, moves - 50));
    }
  });

  test.each([
    [1, ['ready', 0]],
    [2, ['paused', 18]],
  ])('undoes no death, with %i lives', async (lives, expected) => {
    const { browser, open, leaveAt } = visit({ rules: { ...RULES, lives } });
    await leaveAt(10);
    browser.commit();
    const game = open();
    game.resume();
    game.playTo(18);
    browser.crash();
    const next = open();
    await settle();
    expect(standing(next)).toEqual(expected);
  });

  test('is guarded against by few writes, and by no change of the state', () => {
    const { browser, open } = visit();
    const game = open();
    game.start();
    game.playTo(10);
    const listener = vi.fn();
    game.runtime.store.subscribe(listener);
    game.clock.run(60_000);
    expect([browser.writes, listener.mock.calls]).toEqual([16, []]);
  });
});

describe('another storageKey', () => {
  test.each(['playing', 'paused'])('is another player, while the game is %s', (status) => {
    const { open } = visit();
    const game = open();
    game.setSound(true);
    game.start();
    game.playTo(5);
    if (status === 'paused') game.pause();
    game.change({ storageKey: 'b' });
    expect(game.state()).toMatchObject({ status: 'ready', score: 0, best: 0, sound: false });
    game.start();
    game.playTo(1);
    game.change({ storageKey: 'a' });
    expect([...standing(game), game.state().best, game.state().sound]).toEqual(['paused', 5, 3, true]);
    expect([standing(open({ storageKey: 'b' })), open({ storageKey: 'b' }).state().best]).toEqual([
      ['paused', 1],
      1,
    ]);
  });

  test('leaves the game in its own slot when the rules and the fog change with it', () => {
    const { open } = visit();
    const game = open();
    game.start();
    game.playTo(5);
    game.change({ storageKey: 'b', rules: RULES, fog: 2 });
    expect(standing(open())).toEqual(['paused', 5]);
  });

  test("takes along a guest's game, which has nowhere else to be", () => {
    const { open } = visit({ rules: RULES });
    const game = open({ storageKey: undefined });
    game.start();
    game.playTo(5);
    game.change({ storageKey: 'a' });
    game.pause();
    expect(standing(open())).toEqual(['paused', 5]);
    game.resume();
    game.playOut();
    expect(open().state().best).toBe(3);
  });
});

describe('under nextRules', () => {
  const daily = (date) => ({ rules: undefined, nextRules: vi.fn(async () => dailyRules(date)) });

  test('a game with its modes comes back, and waits while the answer has others', async () => {
    const { open, leaveAt } = visit();
    const first = await leaveAt(2, daily('2027-01-05'));
    const onError = vi.fn();
    const otherDay = open({ rules: undefined, nextRules: () => ({}), onError });
    const props = daily('2027-01-05');
    const game = open(props);
    await settle();
    expect([otherDay.state().waiting, otherDay.state().notice, onError.mock.calls]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    expect([game.state().status, game.snapshot()]).toEqual(['paused', first.snapshot()]);
    const { seed, modes } = dailyRules('2027-01-05');
    expect(props.nextRules.mock.calls).toEqual([
      [{ resuming: true, seed, modes: modes.map(({ name }) => name) }],
    ]);
  });

  test('it keeps its own seed and options, in the resume prop too', async () => {
    const { leaveAt } = visit();
    const modes = [portals, { ...gates, options: { most: 2 } }];
    const first = await leaveAt(6, { nextRules: () => ({ seed: 1, modes }) });
    const resume = JSON.parse(JSON.stringify(first.save()));
    const game = openRuntime({
      rules: ENDLESS,
      resume,
      nextRules: () => ({ seed: 2, modes: [gates, portals] }),
    });
    await settle();
    expect(game.snapshot()).toEqual(first.snapshot());
  });

  test('it outlasts a network that is away', async () => {
    const { open, leaveAt } = visit();
    await leaveAt(2, daily('2027-01-05'));
    const offline = open({
      rules: undefined,
      nextRules: () => Promise.reject(new Error('offline')),
      onError() {},
    });
    const online = open(daily('2027-01-05'));
    await settle();
    expect([offline.state().notice, standing(online)]).toEqual(['noRules', ['paused', 2]]);
  });

  test('the best shows before the next answer', async () => {
    const { open } = visit({ rules: RULES, nextRules: () => ({ speed: 20, timeLimit: 30 }) });
    const game = open();
    game.start();
    await settle();
    game.playOut();
    expect(open().state().best).toBe(3);
  });
});

describe('room', () => {
  const other = (number) => ({ rules: { ...ENDLESS, speed: 20 + number } });

  test("is never taken from a person's game for a bot's", async () => {
    const { browser, open, leaveAt } = visit();
    await leaveAt(300);
    for (let count = 0; count < 60; count++) await leaveAt(3, { ...other(count), bot: straightOn });
    expect(browser.size()).toBeLessThan(8000);
    browser.fill();
    const bots = await leaveAt(4000, { ...other(900), bot: straightOn });
    expect([standing(open()), bots.state().unsaved]).toEqual([['paused', 300], true]);
  });

  test("is made from a bot's game first, and then from the oldest", async () => {
    const { browser, open, leaveAt } = visit();
    await leaveAt(300, other(1));
    await leaveAt(300, other(2));
    await leaveAt(300, { bot: straightOn });
    browser.fill();
    const left = () => [other(1), other(2), { bot: straightOn }].map((props) => open(props).tick() > 0);
    await leaveAt(5, other(3));
    expect(left()).toEqual([true, true, false]);
    const last = await leaveAt(200, other(4));
    expect([left(), last.state().unsaved]).toEqual([[false, true, false], false]);
  });

  test('that cannot be made is told once, costs no other game, and keeps no score out', async () => {
    const onError = vi.fn();
    const { browser, open, leaveAt } = visit();
    await leaveAt(5, other(1));
    browser.fill(150);
    const game = open({ ...other(9000), onError });
    game.start();
    game.playTo(100_000);
    game.pause();
    expect([game.state().unsaved, onError.mock.calls]).toMatchObject([true, [[{ field: 'storageKey' }]]]);
    expect([open(other(1)).tick(), open(other(9000)).state().best]).toEqual([5, game.state().score]);
  });

  test('for best scores has a bound', async () => {
    const { browser, leaveAt } = visit();
    const best = Object.fromEntries(Array.from({ length: 2000 }, (_, day) => [`day${day}`, 1]));
    browser.texts.set('a', JSON.stringify({ version: 1, best }));
    await leaveAt(5);
    expect(Object.keys(browser.json('a').best).slice(0, -1)).toEqual(Object.keys(best).slice(1));
  });
});

test("a newer version's save costs neither itself nor the good one beside it", async () => {
  const { browser, open, leaveAt } = visit();
  await leaveAt(5);
  const data = browser.json('a');
  const newer = { ...data.games[0].save, version: 2, id: 'newer', checksum: 'newer' };
  browser.texts.set(
    'a',
    JSON.stringify({ ...data, games: [{ ...data.games[0], save: newer }, ...data.games] }),
  );
  expect(standing(open())).toEqual(['paused', 5]);
  await leaveAt(2);
  expect(browser.json('a').games.map(({ save }) => save)).toContainEqual(newer);
});

test('a game that is put away waits until its rules come again, with no key too', () => {
  for (const storageKey of ['a', undefined]) {
    const { browser, open } = visit({ storageKey });
    const game = open();
    game.start();
    game.playTo(5);
    game.runtime.putAway();
    browser.deliver();
    expect(standing(game)).toEqual(['ready', 0]);
    game.change({ rules: RULES });
    game.change({});
    expect(standing(game)).toEqual(['paused', 5]);
  }
});

test('a prize is found again, if a person won it', () => {
  const prize = { text: '20% off', code: 'BEAN20' };
  const { open } = visit({ rules: { ...RULES, winScore: 2 }, prize });
  const won = [straightOn, undefined].map((bot) => {
    const game = open({ bot });
    game.start();
    game.playOut();
    return [game.state().status, open({ prize: { ...prize, code: 'NEW' } }).state().wonPrize];
  });
  expect(won).toEqual([
    ['won', undefined],
    ['won', prize],
  ]);
});
