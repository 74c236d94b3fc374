import { act, render } from '@testing-library/react';
import * as React from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { SnakeGame, useSnake, useSnakeActions, useSnakeSnapshot } from '..';
import { useFakeDisplay } from '../testing/display';
import { eating, MOMENT, mountGame, OPEN } from '../testing/game';

const display = useFakeDisplay();
const mount = (props, wrapper) => mountGame(display, props, wrapper);
const fail = () => {
  throw new Error('oops');
};

describe('React', () => {
  test('StrictMode gives one loop and each callback once', () => {
    const host = { onScore: vi.fn(), onGameOver: vi.fn(), onStatusChange: vi.fn() };
    const game = mount(
      { rules: eating(1), bot: () => undefined, autoStart: true, ...host },
      React.StrictMode,
    );
    display.run(1060);
    expect(game.snapshot().tick).toBe(10);
    game.playOut();
    expect(Object.values(host).map((callback) => callback.mock.calls.length)).toEqual([1, 1, 2]);
  });

  test('a parent may start the game from an effect, under StrictMode too', () => {
    const ref = React.createRef();
    function Parent() {
      React.useEffect(() => ref.current.start(), []);
      return <SnakeGame ref={ref} rules={OPEN} />;
    }
    render(<Parent />, { wrapper: React.StrictMode });
    display.run(MOMENT + 360);
    expect(ref.current.snapshot().tick).toBe(3);
  });

  // React 18 has no Activity.
  test.runIf(React.Activity)('a hidden Activity keeps the game and runs nothing', () => {
    let mode = 'visible';
    const props = { rules: OPEN, bot: () => undefined, autoStart: true };
    const game = mount(props, ({ children }) => <React.Activity mode={mode}>{children}</React.Activity>);
    game.moves(3);
    mode = 'hidden';
    game.rerender(props);
    display.run(1000);
    expect(display.pending()).toBe(0);
    mode = 'visible';
    game.rerender(props);
    expect(game.snapshot().tick).toBe(3);
    display.run(230);
    expect(game.snapshot().tick).toBe(5);
  });

  test('fresh inline props leave the game running, and the newest callback is used', () => {
    const heard = [];
    const props = (round) => ({ rules: eating(2), theme: {}, onScore: () => heard.push(round) });
    const game = mount(props(0));
    game.call('start');
    for (const round of [1, 2, 3]) {
      game.rerender(props(round));
      game.moves(1);
    }
    expect([heard, game.snapshot().tick]).toEqual([[1, 2], 3]);
  });

  test('equal rules keep the board that waits to start', () => {
    const game = mount({ rules: { width: 200, height: 200 } });
    const before = game.snapshot();
    game.rerender({ rules: { width: 200, height: 200 } });
    expect(game.snapshot()).toEqual(before);
  });

  test('a rule applies at once before a game, otherwise at the next one', () => {
    const game = mount({ rules: OPEN });
    game.rerender({ rules: { ...OPEN, width: 12 } });
    expect(game.snapshot().width).toBe(12);
    game.call('start');
    game.rerender({ rules: { ...OPEN, width: 30 } });
    game.playOut();
    expect(game.snapshot().width).toBe(12);
    game.click('start');
    expect(game.snapshot().width).toBe(30);
  });

  test('another mode under the same name applies at once, on the same seed', () => {
    const scoring = (points) => ({
      name: 'mine',
      setup: (game) => void (game.snakes[0].score = points),
    });
    const rules = (points) => ({ width: 200, height: 200, modes: [scoring(points)] });
    const game = mount({ rules: rules(1) });
    const { food } = game.snapshot();
    game.rerender({ rules: rules(7) });
    expect([game.part('score').textContent, game.snapshot().food]).toEqual(['7', food]);
  });

  test('restart() takes up the rules that are set beside it, and no later ones', () => {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.playOut();
    act(() => {
      game.rerender({ rules: { ...OPEN, width: 12 } });
      game.ref.current.restart();
    });
    expect([game.status(), game.snapshot().width]).toEqual(['playing', 12]);
    game.call('restart');
    game.rerender({ rules: OPEN });
    expect(game.snapshot().width).toBe(12);
  });

  test('a look applies at once', () => {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.moves(1);
    game.rerender({ rules: OPEN, motion: 'step', caption: 'Hi', theme: { colors: { food: 'teal' } } });
    expect([game.root().dataset.motion, game.part('caption').textContent]).toEqual(['step', 'Hi']);
    expect(game.root().getAttribute('style')).toContain('teal');
    game.moves(1);
  });

  test('two games are independent', () => {
    const [first, second] = [mount({ rules: OPEN }), mount({ rules: OPEN })];
    first.press('ArrowUp');
    first.moves(2);
    expect([second.status(), second.snapshot().tick]).toEqual(['ready', 0]);
  });

  test('unmounting in mid-game leaves no timer or frame', async () => {
    const game = mount({ rules: eating(3) });
    await act(async () => game.call('start'));
    await act(async () => game.moves(2));
    game.unmount();
    await act(async () => {});
    expect(display.pending()).toBe(0);
  });

  test('server markup is the same each time, has no control or style, and hydrates', () => {
    const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
    const element = <SnakeGame rules={{ start: { head: 'random' } }} />;
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(element);
    expect(renderToString(element)).toBe(renderToString(element));
    expect(container.querySelector('button, [style]')).toBeNull();

    // React 18 warns of layout effects on a server that has a `document`, which only jsdom does.
    complaints.mockClear();
    const onRecoverableError = vi.fn();
    let root;
    act(() => void (root = hydrateRoot(container, element, { onRecoverableError })));
    expect(container.querySelector('[data-part=start]').textContent).toBe('Play');
    expect([onRecoverableError.mock.calls, complaints.mock.calls]).toEqual([[], []]);
    act(() => root.unmount());
    container.remove();
  });

  test('the hooks read and steer the enclosing game', () => {
    function Probe() {
      const { tick } = useSnakeSnapshot();
      const score = useSnake((state) => state.score);
      return <button data-part="probe" onClick={useSnakeActions().quit}>{`${score} in ${tick}`}</button>;
    }
    const game = mount({ rules: eating(2), children: <Probe /> });
    game.call('start');
    game.playOut();
    expect(game.part('probe').textContent).toBe('2 in 18');
    game.click('probe');
    expect(game.part('probe').textContent).toBe('0 in 0');
  });

  test('a selector renders only when its own value changes', () => {
    const seen = [];
    const Probe = () => void seen.push(useSnake((state) => state.sound));
    const game = mount({ children: <Probe /> });
    game.click('turn-based');
    game.click('sound');
    expect(seen).toEqual([false, true]);
  });

  test('a hook outside a game says where it belongs', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Lost = () => useSnake((state) => state.score);
    expect(() => render(<Lost />)).toThrow(/inside <SnakeRoot>/);
  });
});

describe('a bad prop', () => {
  const circular = {};
  circular.start = circular;

  test.each([
    [{ rules: { width: -3 } }, 'rules.width must be a whole number from 2 to 1000, got -3'],
    [{ rules: { widht: 3 } }, 'rules.widht'],
    [{ rules: { speed: NaN } }, 'got NaN'],
    [{ rules: circular }, 'rules.start'],
    [{ rules: [] }, 'rules must be an object'],
    [{ rules: 'hard' }, 'rules must be an object, got "hard"'],
    [{ preset: 'wormy' }, 'preset must be an object, got "wormy"'],
    [{ theme: 'neon' }, 'theme must be an object'],
    [{ locale: 'zh' }, 'locale must be an object'],
    [{ strings: 'zh' }, 'strings must be an object'],
    [{ ghost: 'abc' }, 'ghost must be the result of createGhost'],
    [{ motion: 'fast' }, 'motion must be one of smooth, step, got "fast"'],
    [{ fog: -1 }, 'fog must be'],
    [{ fog: 900 }, 'fog must be a number from 0 to 50, got 900'],
    [{ bot: 'hard' }, 'bot must be a function'],
    [{ bot: true }, 'bot must be a function'],
    [{ attract: true }, 'attract must be a function'],
    [{ fog: NaN }, 'fog must be'],
    [{ returnAfter: -5 }, 'returnAfter must be a number from 0'],
    [{ theme: { art: { head: [{ d: 'M0 0' }] } } }, 'theme.art.head[0].d'],
    [{ preset: { fog: 'thick' } }, 'preset.fog must be'],
    [{ style: 'abc' }, 'style must be an object'],
    [{ style: [1] }, 'style must be an object'],
    [{ className: {} }, 'className must be a string'],
    [{ caption: {} }, 'caption must be a string'],
    [{ strings: { title: {} } }, 'strings.title must be a string'],
    [{ locale: { lang: 'de', things: { food: 3 } } }, 'locale.things.food must be a string'],
    [{ keys: { up: 5 } }, 'keys.up must be an array'],
    [{ keys: { players: null } }, 'keys.players must be an array'],
    [{ keys: { players: [{ up: ['w'] }] } }, 'keys.players[0].right must be an array'],
    [{ keys: { jump: [' '] } }, 'keys.jump must be left out'],
    [{ autoStart: 'false' }, 'autoStart must be a boolean'],
    [{ startOn: 'tap' }, 'startOn must be one of click, key'],
    [{ dpad: 'sometimes' }, 'dpad must be one of touch, always, never'],
    [{ soundEffects: 'eat' }, 'soundEffects must be an array'],
    [{ sounds: { eat: 3 } }, 'sounds.eat must be an address or a function'],
    [{ screens: { result: () => null } }, 'screens.result must be an element'],
    [{ storageKey: 7 }, 'storageKey must be a string'],
    [{ nextRules: { seed: 1 } }, 'nextRules must be a function'],
    [{ onScore: 'log' }, 'onScore must be a function'],
  ])('shows in the box and reaches onError once (%#)', (props, message) => {
    const onError = vi.fn();
    const game = mount({ ...props, onError }, React.StrictMode);
    game.rerender({ ...props, onError });
    game.press('ArrowUp');
    game.call('start');
    expect(game.status()).toBe('error');
    expect(game.root().querySelector('[role=alert]').textContent).toContain(message);
    expect(onError).toHaveBeenCalledOnce();
    expect(onError.mock.lastCall[0]).toMatchObject({ name: 'SnakeError' });
  });

  test('is forgotten once it is mended', () => {
    const game = mount({ rules: { width: -3 } });
    game.rerender({ rules: OPEN });
    game.call('start');
    game.moves(1);
    expect(game.status()).toBe('playing');
  });

  test('does not end the game that is running', () => {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.rerender({ rules: { width: -3 } });
    game.playOut();
    expect(game.status()).toBe('over');
    game.click('start');
    expect(game.status()).toBe('error');
  });

  test.each([{ fog: -1 }, { theme: { radius: 'big' } }, { rules: { width: 1 } }, { style: 'abc' }])(
    'reaches onError at once in mid-game, and only then: %j',
    (bad) => {
      const onError = vi.fn();
      const game = mount({ rules: OPEN, onError });
      game.call('start');
      game.rerender({ rules: OPEN, onError, ...bad });
      expect(onError.mock.lastCall[0].message).toMatch(new RegExp(`^${Object.keys(bad)}`));
      game.playOut();
      expect(game.status()).toBe('over');
      game.click('start');
      expect([game.status(), onError.mock.calls.length]).toEqual(['error', 1]);
    },
  );

  test('stays in the box when onError restarts the game', () => {
    const onError = vi.fn(() => game.ref.current.restart());
    const game = mount({ onError });
    game.rerender({ onError, rules: { width: 1 } });
    expect([game.status(), onError.mock.calls.length]).toEqual(['error', 1]);
  });

  test('makes no loop with an onError that renders another bad one', () => {
    function Parent() {
      const [width, setWidth] = React.useState(-1);
      return <SnakeGame rules={{ width }} onError={() => setWidth(width - 1)} />;
    }
    expect(render(<Parent />).getByRole('alert').textContent).toContain('rules.width');
  });

  test('null and false count as left out', () => {
    const game = mount({ rules: null, theme: null, preset: false, locale: null, bot: false, ghost: false });
    game.call('start');
    game.moves(1);
    expect(game.status()).toBe('playing');
  });
});

describe('inside a callback, a host may', () => {
  test.each(['onScore', 'onGameOver', 'onStatusChange', 'onEvent'])('throw from %s', (name) => {
    const onError = vi.fn();
    const game = mount({ rules: eating(2), [name]: fail, onError });
    game.call('start');
    game.playOut();
    expect(onError.mock.lastCall[0].message).toBe('oops');
    expect([game.status(), game.part('score').textContent]).toEqual(['over', '2']);
  });

  test.each([undefined, fail])('throw with no working onError, and the console hears', (onError) => {
    const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
    const game = mount({ rules: eating(1), onScore: fail, onError });
    game.call('start');
    game.moves(2);
    expect(complaints.mock.calls.map(([error]) => error.message)).toEqual(['oops']);
  });

  test('pause, even between two moves of one frame', () => {
    const game = mount({ rules: { ...eating(3), speed: 600 }, onScore: () => game.ref.current.pause() });
    game.call('start');
    display.run(MOMENT + 500);
    expect([game.status(), game.snapshot().tick]).toEqual(['paused', 1]);
  });

  test('restart, and still hear of the game that ended', () => {
    const onGameOver = vi.fn();
    const rules = { ...eating(1), winLength: 4 };
    const game = mount({ rules, onScore: () => game.ref.current.restart(), onGameOver });
    game.call('start');
    display.run(MOMENT + 150);
    expect([game.status(), game.snapshot().tick]).toEqual(['playing', 0]);
    expect(onGameOver.mock.calls).toMatchObject([[{ score: 1, won: true }]]);
  });

  test('restart, and the new game gets no leftover moves', () => {
    const onGameOver = vi.fn(() => game.ref.current.restart());
    const game = mount({ rules: { ...OPEN, speed: 600 }, onGameOver });
    game.call('start');
    while (!onGameOver.mock.calls.length) display.run(1);
    expect(game.snapshot().tick).toBe(0);
  });

  test('unmount the game at once', () => {
    const onScore = vi.fn(() => flushSync(game.unmount));
    const game = mount({ rules: { ...eating(3), speed: 600 }, onScore });
    game.call('start');
    display.run(MOMENT + 500);
    expect([onScore.mock.calls.length, display.pending()]).toEqual([1, 0]);
  });
});

describe('a bot', () => {
  test('plays at once with autoStart, without the focus or the keys', () => {
    const game = mount({ rules: OPEN, bot: () => 'up', autoStart: true });
    game.press('ArrowDown');
    game.moves(2);
    expect([game.head(), document.activeElement]).toEqual([{ x: 2, y: 3 }, document.body]);
  });

  test('waits on the start screen after a quit', () => {
    const props = () => ({ rules: OPEN, bot: () => 'up', autoStart: true });
    const game = mount(props());
    game.call('quit');
    game.rerender(props());
    expect(game.status()).toBe('ready');
  });

  test('hands over to a person with a pause', () => {
    const game = mount({ rules: OPEN, bot: () => undefined, autoStart: true });
    game.moves(2);
    game.rerender({ rules: OPEN, autoStart: true });
    expect([game.status(), game.snapshot().tick]).toEqual(['paused', 2]);
  });

  test.each([
    ['throws', fail, /oops/],
    ['answers nonsense', () => 'north', /north/],
  ])('that %s is reported, and the game pauses as it was', (_, bot, message) => {
    const onError = vi.fn();
    const game = mount({ rules: OPEN, bot, autoStart: true, onError });
    display.run(1000);
    expect(onError.mock.calls).toMatchObject([[{ message: expect.stringMatching(message) }]]);
    expect([game.status(), game.snapshot().tick]).toEqual(['paused', 0]);
    game.rerender({ rules: OPEN, bot: () => 'up' });
    game.call('resume');
    game.moves(1);
  });

  test('attracts behind the start screen, game after game, and is no game of the host', () => {
    const host = { onScore: vi.fn(), onGameOver: vi.fn() };
    const attract = vi.fn();
    const game = mount({ rules: eating(2), attract, ...host });
    display.run(3000);
    expect(attract.mock.calls.length).toBeGreaterThan(25);
    expect([game.status(), game.part('best').textContent, game.snapshot().tick]).toEqual(['ready', '0', 0]);
    expect([host.onScore.mock.calls, host.onGameOver.mock.calls]).toEqual([[], []]);

    game.click('pause');
    expect(display.pending()).toBe(0);
    attract.mockClear();
    game.call('start');
    game.moves(3);
    expect(attract).not.toHaveBeenCalled();
  });
});

test('a mode that throws ends in the error screen', () => {
  const onError = vi.fn();
  const game = mount({ rules: { ...eating(1), modes: [{ name: 'broken', onEat: fail }] }, onError });
  game.call('start');
  display.run(MOMENT + 1000);
  expect([game.status(), onError.mock.calls.length, display.pending()]).toEqual(['error', 1, 0]);
});
