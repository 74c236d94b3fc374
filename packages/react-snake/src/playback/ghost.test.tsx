import { peaceful } from '@snakekit/core/modes';
import { encodeReplay, verifyReplay } from '@snakekit/core/replay';
import { expect, test, vi } from 'vitest';
import { createGhost } from '../index';
import { useFakeDisplay } from '../testing/display';
import { eating, mountGame } from '../testing/game';

const display = useFakeDisplay();
const REPLAY = encodeReplay(eating(3), Array(18));

test('the player gets the rules of the ghost, and sees the lead', () => {
  const onGameOver = vi.fn();
  const game = mountGame(display, { ghost: createGhost(REPLAY), rules: { width: 30 }, onGameOver });
  game.call('start');
  game.moves(1);
  expect(game.part('lead').textContent).toBe('0');
  game.call('turn', 'up');
  game.playOut();
  expect(game.part('lead').textContent).toBe('-2');
  expect(verifyReplay(onGameOver.mock.calls[0][0].replay, eating(3))).toMatchObject({ ok: true, score: 1 });
});

test.each([
  ['up', 'The ghost wins!You0Ghost2'],
  ['right', 'You beat the ghost!You3Ghost2'],
])("the result says who won, by the ghost's whole game: %s", (direction, shown) => {
  const onGameOver = vi.fn();
  const rules = { ...eating(0), foodAt: [12, 13, 14].map((x) => ({ x, y: 5 })).concat({ x: 0, y: 0 }) };
  const game = mountGame(display, { ghost: createGhost(encodeReplay(rules, Array(11))), onGameOver });
  game.call('turn', direction);
  game.playOut();
  expect(game.part('title').textContent + game.part('scores').textContent).toBe(shown);
  expect(onGameOver.mock.lastCall[0].ghostScore).toBe(2);
});

test("the attract bot plays on the ghost's board too", () => {
  const attract = vi.fn();
  mountGame(display, { ghost: createGhost(REPLAY), rules: { width: 30 }, attract });
  display.run(300);
  expect(attract.mock.lastCall[0]).toMatchObject({ width: 20, height: 10 });
});

test('a ghost keeps to game time, stops at its last move, and starts each race afresh', () => {
  const ghost = createGhost(encodeReplay(eating(3), Array(12)));
  const race = ghost.start();
  expect([0, 0.29, 0.3, 60].map((time) => race.follow(time).tick)).toEqual([0, 2, 3, 12]);
  expect(ghost.start().follow(0).tick).toBe(0);
});

test.each([
  [REPLAY.slice(0, -1), 'cut short or altered'],
  [undefined, 'must be a string'],
  [encodeReplay({ speed: 101, foodCount: 1000, modes: [peaceful] }, []), 'up to 100 moves a second'],
  [encodeReplay({ speed: { add: 50 }, foodCount: 100, modes: [peaceful] }, []), 'up to 1000 moves a second'],
])('a ghost that cannot be raced is an error in the box, case %#', (replay, reason) => {
  const onError = vi.fn();
  const game = mountGame(display, { ghost: createGhost(replay), onError });
  expect(game.status()).toBe('error');
  expect(game.root().textContent).toContain(reason);
  expect(onError).toHaveBeenCalledOnce();
});

test('a ghost with a custom mode is handed it', () => {
  const modes = [{ name: 'mine' }];
  expect(createGhost(encodeReplay({ modes }, []), { modes }).start().rules.modes).toEqual(modes);
});

test('a ghost that is owed a great many moves does not hold up a frame', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const race = createGhost(encodeReplay({ speed: 1000, modes: [peaceful] }, Array(100_000))).start();
  expect(race.follow(100).tick).toBeLessThan(100);
});
