// @vitest-environment node
import { setQuestion, setTile } from '@snakekit/core/board';
import { gates } from '@snakekit/core/modes';
import { verifyReplay } from '@snakekit/core/replay';
import { describe, expect, test, vi } from 'vitest';
import { createFakeBrowser } from '../testing/browser';
import { eating, OPEN } from '../testing/rules';
import { openRuntime } from '../testing/runtime';

const head = (game) => game.snapshot().snakes[0].body[0];

describe('a turn that a mode overrules', () => {
  function turnedUpOnMove2(modes) {
    const game = openRuntime({ rules: { ...OPEN, modes } });
    game.start();
    game.playTo(1);
    game.turn('up');
    game.playTo(3);
    return game;
  }

  test('is made on leaving a gate', () => {
    const gateAhead = {
      name: 'gateAhead',
      setup: (game) => void setTile(game, { cell: 5 * OPEN.width + 3, name: 'gate', heading: 1 }),
    };
    expect(head(turnedUpOnMove2([gates, gateAhead]))).toEqual({ x: 4, y: 4 });
  });

  test('for good holds up no later key', () => {
    const game = turnedUpOnMove2([{ name: 'neverUp', steer: (_, { heading, came }) => heading || came }]);
    game.turn('down');
    game.playTo(4);
    expect(head(game)).toEqual({ x: 5, y: 6 });
  });
});

test('two quick turns to one side make a U-turn', () => {
  const game = openRuntime({ rules: OPEN });
  game.start();
  game.playTo(1);
  game.runtime.veer('left');
  game.runtime.veer('left');
  game.playTo(3);
  expect(head(game)).toEqual({ x: 2, y: 4 });
});

test('undo takes back any move, a fatal one too, in the replay and in the storage', () => {
  const onQuit = vi.fn();
  const browser = createFakeBrowser();
  const rules = { ...eating(1), walls: [{ x: 5, y: 5 }] };
  const props = { rules, turnBased: true, undoable: true, storageKey: 'key', onQuit };
  const game = openRuntime(props, { browser });
  for (let move = 0; move < 3; move++) game.turn('right');
  expect(game.state()).toMatchObject({ status: 'over', canUndo: true });
  game.runtime.undo();
  expect([game.state().status, openRuntime(props, { browser }).tick()]).toEqual(['playing', 2]);
  for (let move = 0; move < 5; move++) game.runtime.undo();
  expect(game.state()).toMatchObject({ score: 0, canUndo: false, round: 1 });
  game.turn('up');
  game.quit();
  const { replay } = onQuit.mock.lastCall[0];
  expect(verifyReplay(replay, rules, { acceptTurnBased: true })).toMatchObject({ ticks: 1, score: 0 });
});

test("a mode's first question is shown before the first move, and reaches onEvent", () => {
  const onEvent = vi.fn();
  const game = openRuntime({
    rules: { modes: [{ name: 'quiz', setup: (it) => setQuestion(it, 'Why?') }] },
    onEvent,
  });
  game.start();
  expect([game.state().question, onEvent.mock.calls]).toEqual([
    'Why?',
    [[{ type: 'question', text: 'Why?' }]],
  ]);
});

describe('a loop', () => {
  const props = { rules: OPEN, bot: () => undefined, loop: true };

  test('starts by itself, game after game, and stores none of them', () => {
    const browser = createFakeBrowser();
    const game = openRuntime({ ...props, storageKey: 'key' }, { browser });
    game.clock.run(10_000);
    game.close();
    expect([game.state().round, browser.writes]).toEqual([4, 0]);
  });

  test('takes new rules at once, and stays paused if it was', () => {
    const game = openRuntime(props);
    const widths = [30, 40].map((width) => {
      game.change({ rules: { ...OPEN, width } });
      const seen = [game.state().status, game.state().width];
      game.pause();
      return seen;
    });
    expect(widths).toEqual([
      ['playing', 30],
      ['paused', 40],
    ]);
  });

  test.each([
    ['out of view', (game, stops) => game.runtime.setVisible(!stops)],
    ['under reduced motion', (game, reduced) => game.runtime.configure(game.runtime.options, { reduced })],
    ['when the host pauses it', (game, stops) => (stops ? game.pause() : game.resume())],
  ])('stands still %s, also between two games', (_, setStopped) => {
    const game = openRuntime(props);
    for (const moves of [5, 18]) {
      game.playTo(moves);
      setStopped(game, true);
      const before = [game.state().round, game.tick()];
      game.clock.run(5000);
      expect([game.state().round, game.tick(), game.clock.pending()]).toEqual([...before, 0]);
      setStopped(game, false);
    }
    game.clock.run(1500);
    expect([game.state().status, game.state().round]).toEqual(['playing', 2]);
  });
});

test('an async bot is told that it must answer at once', () => {
  const onError = vi.fn();
  openRuntime({ bot: async () => 'up', autoStart: true, onError }).clock.run(500);
  expect(onError.mock.lastCall[0].message).toMatch(/not an async one/);
});
