import { advance, createGame, snapshot } from '@snakekit/core';
import { peaceful, statues, twin } from '@snakekit/core/modes';
import { decodeReplay, encodeReplay } from '@snakekit/core/replay';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { SnakeReplay } from '../index';
import { zhHans, zhHant } from '../locales';
import { useFakeDisplay } from '../testing/display';
import { eating } from '../testing/game';
import { createTimeline } from './timeline';

const display = useFakeDisplay();

/** At 10 moves a second: three foods, then the edge on move 18. */
const REPLAY = encodeReplay(eating(3), Array(18));

const part = (name) => document.querySelector(`[data-part=${name}]`);
const status = () => document.querySelector('[data-snake-replay]').dataset.status;
const tick = () => screen.getByRole('slider').valueAsNumber;
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const scrub = (value) => fireEvent.change(screen.getByRole('slider'), { target: { value } });
const mount = (props) => render(<SnakeReplay replay={REPLAY} {...props} />, { wrapper: StrictMode });

describe('playing', () => {
  test.each(['smooth', 'step'])(
    'runs at the recorded speed to the result, then rests, in %s motion',
    (motion) => {
      mount({ motion });
      display.run(1050);
      expect(tick()).toBe(10);
      display.run(1000);
      expect([status(), tick(), part('score').textContent]).toEqual(['ended', 18, '3']);
      expect(screen.getByRole('status').textContent).toBe('Game overThe snake hit the edge.');
      expect(display.pending()).toBe(0);

      press('Watch again');
      expect([status(), tick(), part('score').textContent]).toEqual(['playing', 0, '0']);
    },
  );

  test('a click on the board gives the viewer the keys', () => {
    mount();
    fireEvent.click(part('board'));
    expect(document.activeElement).toBe(screen.getByRole('slider'));
  });

  test('stops all frames while paused', () => {
    mount();
    display.run(250);
    press('Pause');
    expect(display.pending()).toBe(0);
    press('Play');
    display.run(200);
    expect(tick()).toBe(4);
  });

  test('goes faster at the press of the speed button', () => {
    mount();
    press('Speed 1×');
    display.run(540);
    expect([tick(), part('speed').textContent]).toEqual([10, '2×']);
  });

  test('sleeps out of view, then carries on', () => {
    let report;
    vi.stubGlobal(
      'IntersectionObserver',
      class {
        constructor(callback) {
          report = (isIntersecting) => act(() => callback([{ isIntersecting }]));
        }
        observe() {}
        disconnect() {}
      },
    );
    mount();
    report(false);
    expect(display.pending()).toBe(0);
    report(true);
    display.run(350);
    expect(tick()).toBe(3);
  });

  test('waits for the button under reduced motion', () => {
    vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: true }));
    mount();
    expect([status(), display.pending()]).toEqual(['paused', 0]);
    press('Play');
    display.run(350);
    expect(tick()).toBe(3);
  });

  test('goes on through a render with new inline props, and starts afresh on another replay', () => {
    const custom = () => [{ name: 'mine' }];
    const replay = encodeReplay({ ...eating(3), modes: custom() }, Array(18));
    const view = mount({ replay, modes: custom() });
    display.run(350);
    view.rerender(<SnakeReplay replay={replay} modes={custom()} theme={{}} />);
    expect(tick()).toBe(3);
    view.rerender(<SnakeReplay replay={REPLAY} modes={custom()} />);
    expect([status(), tick()]).toEqual(['playing', 0]);
    view.unmount();
    expect(display.pending()).toBe(0);
  });

  test.each([
    ['End of replay', {}, 1],
    ['Game won', { ...eating(3), winLength: 5 }, 2],
    ['Time is up', { timeLimit: 1, speed: 2 }, 2],
    ['Player 2 wins!The last snake left wins.', { start: [{ head: { x: 17, y: 0 } }, {}] }, 1],
  ])('ends with "%s"', (ending, rules, moves) => {
    mount({ replay: encodeReplay(rules, Array(moves)) });
    scrub(moves);
    expect(screen.getByRole('status').textContent).toBe(ending);
  });
});

test.each([
  [undefined, ['You', 'Bot'], 'Bot wins!'],
  [['Ada', 'Robo'], ['Ada', 'Robo'], 'Robo wins!'],
])('seats have the names that they had in the game, given %s', (names, shown, title) => {
  const rules = { start: [{ head: { x: 17, y: 0 } }, {}] };
  mount({ replay: encodeReplay(rules, Array(1), { bots: [1] }), names });
  scrub(1);
  const labels = [...document.querySelectorAll('[data-seat] > :first-child')];
  expect(labels.map((label) => label.textContent)).toEqual(shown);
  expect(screen.getByRole('status').textContent).toContain(title);
});

describe('seeking', () => {
  test('steps one move either way, and pauses', () => {
    mount();
    press('One move back');
    press('One move forward');
    press('One move forward');
    expect([status(), tick(), part('score').textContent]).toEqual(['paused', 2, '2']);
    press('One move back');
    expect([tick(), part('score').textContent]).toEqual([1, '1']);
  });

  test('works its way to a costly move in slices, and a newer wish replaces an older', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const slow = { name: 'slow', harmless: true, update: () => void (now += 5) };
    mount({ replay: encodeReplay({ modes: [slow] }, Array(120)), modes: [slow], autoPlay: false });
    display.run(100);
    const before = now;
    scrub(110);
    expect([status(), tick()]).toEqual(['loading', 110]);
    expect(now - before).toBeLessThan(30);
    scrub(50);
    display.run(100);
    expect([status(), part('move').textContent]).toEqual(['paused', '50 / 120']);
  });

  test('the scrubber says where it is, and Space on it plays', () => {
    mount({ autoPlay: false });
    scrub(12);
    expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toBe('12 of 18, score 3');
    expect(fireEvent.keyDown(screen.getByRole('slider'), { key: ' ' })).toBe(false);
    expect(status()).toBe('playing');
  });

  test.each([12, 1000])('finds the board that playing through gives, on a board %i cells wide', (side) => {
    const rules = {
      width: side,
      height: side,
      edges: 'wrap',
      foodCount: 9,
      modes: [peaceful, twin, statues],
    };
    const turns = Array.from({ length: 9000 }, (_, move) => ['up', 'left', 'down', 'left'][(move >> 2) % 4]);
    const game = createGame(rules);
    const boards = new Map();
    for (const turn of turns) {
      advance(game, turn);
      if ([1, 128, 511, 512, 4097, 9000].includes(game.tick)) boards.set(game.tick, snapshot(game));
    }
    const timeline = createTimeline(decodeReplay(encodeReplay(rules, turns)));
    expect(timeline.prepare(Infinity)).toBe(true);
    for (const [move, board] of [...boards].reverse()) {
      const found = timeline.before(move);
      timeline.playTo(found, move, Infinity);
      expect(snapshot(found)).toEqual(board);
    }
  });
});

describe('what cannot be played shows a message and is reported once', () => {
  const faulty = {
    name: 'faulty',
    update(game) {
      if (game.tick) throw new Error('The mode failed');
    },
  };

  test.each([
    [{ replay: REPLAY.slice(0, -1) }, 'cut short or altered'],
    [{ replay: undefined }, 'must be a string'],
    [{ replay: encodeReplay(eating(3), Array(19)) }, 'moves after the end'],
    [{ replay: encodeReplay({ modes: [faulty] }, ['up']), modes: [faulty] }, 'The mode failed'],
    [{ theme: 'neon' }, 'theme must be an object'],
  ])('case %#', (props, reason) => {
    const onError = vi.fn();
    const view = mount({ ...props, onError });
    view.rerender(<SnakeReplay replay={REPLAY} {...props} onError={(error) => onError(error)} />);
    expect(screen.getByRole('alert').textContent).toMatch(
      new RegExp(`^This replay cannot be played.*${reason}`),
    );
    expect([status(), onError.mock.calls.length, display.pending()]).toEqual(['error', 1, 0]);
  });

  test('a replay that would take minutes loads in slices, and is given up', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const slow = { name: 'slow', harmless: true, update: () => void (now += 5) };
    mount({ replay: encodeReplay({ modes: [slow] }, Array(100_000)), modes: [slow] });
    expect(status()).toBe('loading');
    expect(now).toBeLessThan(500);
    display.run(1000);
    expect(screen.getByRole('alert').textContent).toContain('too much work');
    expect(now).toBeLessThan(11_000);
  });
});

test('speaks the language of the locale, and takes replacements', () => {
  mount({ locale: zhHans, autoPlay: false });
  mount({ locale: zhHant, strings: { pause: 'Hold', stepBack: 'Undo' } });
  for (const name of ['后退一步', '前進一步', 'Hold', 'Undo'])
    expect(screen.getAllByRole('button', { name })).toHaveLength(1);
});

test.each([REPLAY, 'junk'])(
  'renders on a server with no inline style or control, and hydrates: %s',
  (replay) => {
    const container = document.createElement('div');
    container.innerHTML = renderToString(<SnakeReplay replay={replay} />);
    expect(container.querySelector('[style], button, input')).toBeNull();
    const onRecoverableError = vi.fn();
    const logged = vi.spyOn(console, 'error');
    let root;
    act(() => void (root = hydrateRoot(container, <SnakeReplay replay={replay} />, { onRecoverableError })));
    expect(container.querySelector('input, [role=alert]')).not.toBeNull();
    expect([onRecoverableError.mock.calls, logged.mock.calls]).toEqual([[], []]);
    act(() => root.unmount());
  },
);
