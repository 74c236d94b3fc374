import { advance, createGame, snapshot } from '@snakekit/core';
import * as levels from '@snakekit/core/levels';
import { describe, expect, test, vi } from 'vitest';
import { zhHans } from '../locales';
import { useFakeDisplay } from '../testing/display';
import { mountGame } from '../testing/game';
import * as presets from './index';

const { beginner, paper, rush, wormy } = presets;
const display = useFakeDisplay();
const mount = (preset, props) => mountGame(display, { preset, ...props });
const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test.each(Object.entries(presets))('%s is plain data, and steps from cell to cell', (_, preset) => {
  expect(JSON.parse(JSON.stringify(preset))).toEqual(preset);
  expect(mount(preset).root().dataset.motion).toBe('step');
});

test('props override a preset, and rules merge field by field', () => {
  const game = mount(rush, { rules: { width: 25, height: undefined }, caption: 'Mine', motion: undefined });
  expect(game.snapshot()).toMatchObject({ width: 25, height: 20, speed: 3 });
  expect([game.part('caption').textContent, game.root().dataset.motion]).toEqual(['Mine', 'step']);
});

describe.each(Object.entries(presets))('%s gives way', (_, preset) => {
  test.each(Object.entries(levels).filter(([, level]) => level.walls))('to the level %s', (_, level) => {
    const game = mount(preset, { rules: level });
    expect([game.status(), game.snapshot().width]).toEqual(['ready', level.width]);
  });

  test.each([{ width: 6 }, { height: 4 }, { width: 8, height: 8 }])('to a smaller board: %j', (rules) => {
    const game = mount(preset, { rules });
    expect(game.status()).toBe('ready');
    expect(game.snapshot()).toMatchObject(rules);
  });
});

test.each([
  [paper, { width: 10, winLength: 512 }, /^rules.winLength/],
  [{ rules: { winLength: 9999 } }, { edges: 'wrap' }, /^rules.winLength/],
  [
    undefined,
    { ...levels.crossroads, width: 6 },
    /^rules.width must be at least \d+ to hold the level.*got 6$/,
  ],
  [{ rules: levels.crossroads }, { height: 5 }, /^rules.height must be at least/],
])('an error is about what the host set (%#)', (preset, rules, message) => {
  const onError = vi.fn();
  mount(preset, { rules, onError });
  expect(onError.mock.lastCall[0].message).toMatch(message);
});

test("a preset's caption is translated, and a switch of it can be turned off", () => {
  const game = mount(rush, { locale: zhHans, autoStart: false });
  expect([game.part('caption').textContent, game.part('start').textContent]).toEqual(['极速', '开始']);
});

describe('paper', () => {
  test('starts at (7, 5) on 32 × 24, and speeds up with every 16 cells from 80', () => {
    expect(mount(paper).snapshot()).toMatchObject({
      width: 32,
      height: 24,
      snakes: [{ body: cells([7, 5], [6, 5], [5, 5]), direction: 'right', lives: 1 }],
    });
    const speedAt = (length) =>
      snapshot(createGame({ ...paper.rules, start: { length, coiled: true } })).speed;
    expect([3, 79, 80, 511].map(speedAt)).toEqual([4, 4, 5, 31]);
  });

  test('is won at length 512', () => {
    const start = { head: { x: 7, y: 5 }, length: 511, coiled: true };
    const game = mount(paper, { rules: { start, foodAt: cells([8, 5]) } });
    game.call('start');
    game.playOut();
    expect([game.status(), game.part('title').textContent]).toEqual(['won', 'Long enough. You win!']);
  });

  test('starts on a click, shows the result for three seconds, and then welcomes with it', () => {
    const game = mount(paper, { rules: { foodAt: cells([8, 5], [0, 0]) } });
    game.click('board');
    game.playOut();
    display.run(2900);
    expect(game.status()).toBe('over');
    display.run(200);
    expect(game.status()).toBe('ready');
    expect(game.part('title').textContent).toBe('Welcome to Snake');
    expect(game.part('scores').textContent).toMatch(/^Last score1/);
  });

  test('a game started from the result is not cut short by the return', () => {
    const game = mount(paper);
    game.call('start');
    game.playOut();
    game.click('start');
    display.run(4000);
    expect(game.status()).toBe('playing');
  });
});

describe('wormy', () => {
  test('starts anywhere five cells clear of the edges of 40 × 25', () => {
    const heads = Array.from({ length: 1000 }, (_, seed) => {
      return snapshot(createGame({ ...wormy.rules, seed })).snakes[0].body[0];
    });
    const range = (axis) => [Math.min, Math.max].map((pick) => pick(...heads.map((head) => head[axis])));
    expect([...range('x'), ...range('y')]).toEqual([5, 34, 5, 19]);
    expect(mount(wormy).snapshot()).toMatchObject({ width: 40, height: 25, speed: 10 });
  });

  test('any key plays, but not Tab, Esc or a shortcut, nor just after the end', () => {
    const game = mount(wormy);
    game.press('Tab', 'Escape', 'Shift', 'F5', { key: 'x', ctrlKey: true });
    expect(game.status()).toBe('ready');
    game.press('x');
    game.playOut();
    game.press('x');
    expect(game.status()).toBe('over');
    display.run(520);
    game.press('x');
    expect(game.status()).toBe('playing');
  });
});

describe('rush', () => {
  test('starts coiled in the middle, and gains a move per second with each food, up to 60', () => {
    expect(mount(rush).snapshot()).toMatchObject({
      snakes: [{ body: cells([10, 10], [10, 10], [10, 10]), direction: 'left' }],
    });
    const foodAt = Array.from({ length: 70 }, (_, index) => ({ x: (109 - index) % 100, y: 10 }));
    const game = createGame({ ...rush.rules, width: 100, edges: 'wrap', foodAt });
    const speeds = foodAt.map(() => (advance(game), snapshot(game).speed));
    expect([speeds[0], speeds[55], speeds[56], speeds[69]]).toEqual([4, 59, 60, 60]);
  });

  test('the clock follows the speed', () => {
    const game = mount(rush, { rules: { foodAt: cells([9, 10], [8, 10], [7, 10], [0, 0]) } });
    game.call('start');
    game.moves(3);
    display.run(1050);
    expect(game.snapshot().tick).toBe(9);
  });
});

describe('beginner', () => {
  test('waits for a click, has three lives, and stays on game over', () => {
    const game = mount(beginner);
    display.run(1000);
    expect(game.snapshot()).toMatchObject({
      tick: 0,
      width: 30,
      height: 20,
      speed: 10 / 3,
      snakes: [{ body: cells([15, 10]), lives: 3 }],
    });
    game.click('board');
    for (const lives of ['3', '2', '1']) {
      expect(game.part('lives').textContent).toBe(lives);
      game.press('ArrowUp');
      game.moves(11);
    }
    display.run(5000);
    expect(game.status()).toBe('over');
  });
});
