import { fireEvent } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { useFakeDisplay } from '../testing/display';
import { MOMENT, mountGame } from '../testing/game';

const display = useFakeDisplay();
const rules = { width: 9, height: 9, start: { head: { x: 4, y: 4 } }, foodAt: [{ x: 0, y: 8 }] };

describe.each([
  ['a', 'l'],
  [' ', 'Enter'],
  ['ArrowLeft', 'ArrowRight'],
])('with %j and %j turning left and right', (left, right) => {
  function mount(props?) {
    const game = mountGame(display, { rules, keys: { turnLeft: [left], turnRight: [right] }, ...props });
    const down = (key, repeat = false) => fireEvent.keyDown(game.part('board'), { key, repeat });
    const up = (key) => fireEvent.keyUp(game.part('board'), { key });
    return { ...game, down, up, tap: (...keys) => keys.forEach((key) => (down(key), up(key))) };
  }

  it('those two start, steer, resume and play again', () => {
    const game = mount();
    game.tap(right);
    display.run(MOMENT);
    const headings = [left, left, right].map((key) => {
      game.tap(key);
      game.moves(1);
      return game.snapshot().snakes[0].direction;
    });
    expect(headings).toEqual(['up', 'left', 'up']);
    game.call('pause');
    game.tap(left);
    game.playOut();
    game.tap(left);
    expect(game.status()).toBe('over');
    display.run(600);
    game.tap(left);
    expect([game.status(), game.snapshot().tick]).toEqual(['playing', 0]);
  });

  it('turn-based play goes straight on for both keys together, or for one that is held', () => {
    const game = mount({ turnBased: true });
    game.tap(left);
    expect([game.status(), game.head()]).toEqual(['playing', { x: 4, y: 4 }]);
    game.tap(left);
    expect(game.head()).toEqual({ x: 4, y: 3 });
    game.down(left);
    game.tap(right);
    game.up(left);
    expect(game.head()).toEqual({ x: 4, y: 2 });
    [false, true, true].forEach((repeat) => game.down(right, repeat));
    game.up(right);
    expect(game.head()).toEqual({ x: 4, y: 1 });
    game.tap(right);
    expect(game.head()).toEqual({ x: 5, y: 1 });
  });
});

it('keeps all of a key that it uses from the page, and none of any other', () => {
  const game = mountGame(display, { rules, turnBased: true });
  const heard = vi.fn();
  for (const type of ['keydown', 'keypress', 'keyup']) {
    const listener = ({ key }) => heard(`${type} ${key}`);
    addEventListener(type, listener);
    onTestFinished(() => removeEventListener(type, listener));
  }
  const type = (target, key) =>
    ['keyDown', 'keyPress', 'keyUp'].forEach((event) => fireEvent[event](target, { key }));
  type(game.part('board'), 's');
  type(game.part('board'), 'z');
  // A key that came up in another window is not held against the page.
  game.press('d');
  type(document.body, 'd');
  expect(heard.mock.calls.join()).toBe('keydown z,keypress z,keyup z,keydown d,keypress d,keyup d');
});

it('leaves keys and clicks to the page while it is decoration', () => {
  const props = { rules, bot: () => undefined, autoStart: true, globalKeys: true, hide: ['hud', 'screens'] };
  const game = mountGame(display, props);
  const reachesPage = [
    fireEvent.keyDown(document.body, { key: ' ' }),
    fireEvent.mouseDown(game.part('board')),
    fireEvent.click(game.part('board')),
  ];
  expect([reachesPage, game.status()]).toEqual([[true, true, true], 'playing']);
  expect(document.activeElement).toBe(document.body);
});

it('takes a tap that was meant for the D-pad for no press of the result that covers it', () => {
  const game = mountGame(display, { rules, turnBased: true, dpad: 'always' });
  document.elementsFromPoint = () => [game.part('start'), game.part('dpad').querySelector('button')];
  onTestFinished(() => void delete document.elementsFromPoint);
  const tapResult = () => (fireEvent.click(game.part('start')), game.status());
  game.press(...Array(5).fill('ArrowUp'));
  expect(tapResult()).toBe('over');
  display.run(600);
  expect(tapResult()).toBe('playing');
});
