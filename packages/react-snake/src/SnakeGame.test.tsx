import { act, screen } from '@testing-library/react';
import { mirror } from '@snakekit/core/modes';
import { verifyReplay } from '@snakekit/core/replay';
import { Profiler } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { zhHans, zhHant } from './locales';
import { useFakeDisplay } from './testing/display';
import { eating, MOMENT, mountGame, OPEN } from './testing/game';
import { lcd } from './themes';

const display = useFakeDisplay();
const mount = (props, wrapper) => mountGame(display, props, wrapper);

describe('starting', () => {
  test('mounts ready, idle, silent and without the focus', () => {
    const complaints = vi.spyOn(console, 'error');
    const game = mount();
    expect(game.status()).toBe('ready');
    expect(game.snapshot()).toMatchObject({ width: 18, height: 16, tick: 0 });
    expect(document.activeElement).toBe(document.body);
    expect(display.pending()).toBe(0);
    expect(complaints).not.toHaveBeenCalled();
  });

  test('takes the focus when the host asks', () => {
    const game = mount({ autoFocus: true });
    expect(document.activeElement).toBe(game.part('board'));
  });

  test.each([
    ['the button', (game) => game.click('start')],
    ['start()', (game) => game.call('start')],
    ['restart()', (game) => game.call('restart')],
    ['Space', (game) => game.press(' ')],
  ])('%s focuses the board, shows it for a moment, and sets the snake moving', (_, begin) => {
    const game = mount({ rules: OPEN });
    begin(game);
    display.run(MOMENT);
    expect([game.part('screen'), game.snapshot().tick]).toEqual([null, 0]);
    display.run(150);
    expect(game.head()).toEqual({ x: 3, y: 5 });
    expect(document.activeElement).toBe(game.part('board'));
  });

  test('a steering key starts the game and is its first turn', () => {
    const game = mount({ rules: OPEN });
    game.press('ArrowUp');
    game.moves(1);
    expect(game.head()).toEqual({ x: 2, y: 4 });
  });

  test('every game has fresh food unless there is a seed', () => {
    const firstFoods = (rules) => {
      const game = mount({ rules });
      return new Set(
        Array.from({ length: 12 }, () => (game.call('restart'), JSON.stringify(game.snapshot().food))),
      );
    };
    expect(firstFoods({ seed: undefined }).size).toBeGreaterThan(1);
    expect(firstFoods({ seed: 7 }).size).toBe(1);
  });
});

describe('steering', () => {
  function path(keys, count) {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.press(...keys);
    return Array.from({ length: count }, () => (game.moves(1), game.snapshot().snakes[0].direction));
  }
  const held = { key: 'ArrowUp', repeat: true };

  test.each([
    ['two keys in one move take two moves', ['ArrowUp', 'ArrowLeft'], ['up', 'left']],
    ['three keys never lead into the neck', ['w', 'a', 's'], ['up', 'left', 'down']],
    ['straight back is ignored', ['ArrowLeft', 'ArrowDown'], ['down', 'down']],
    ['so is the reverse of a queued turn', ['ArrowUp', 'ArrowDown'], ['up', 'up']],
    ['the heading takes no place in the queue', ['d', 'd', 'd', 'd', 'w'], ['up']],
    ['repeats of a held key do not count', ['ArrowUp', 'ArrowRight', held], ['up', 'right', 'right']],
    ['the queue is short', ['w', 'd', 'w', 'd'], ['up', 'right', 'up', 'up']],
  ])('%s', (_, keys, expected) => expect(path(keys, expected.length)).toEqual(expected));

  test('turn() with something that is no direction is reported', () => {
    const onError = vi.fn();
    const game = mount({ onError });
    game.call('turn', 'north');
    expect(onError.mock.lastCall[0].message).toMatch(/up, down, left or right, got north/);
    expect(game.status()).toBe('ready');
  });
});

describe('pausing', () => {
  test.each([' ', 'p', 'Escape'])('"%s" pauses, and nothing runs', (key) => {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.moves(2);
    game.press(key, 'ArrowUp');
    display.run(2000);
    expect([game.status(), game.snapshot().tick, display.pending()]).toEqual(['paused', 2, 0]);
  });

  test('resuming gives a moment, which a steering key cuts short', () => {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.press('p', 'p');
    display.run(800);
    expect([game.status(), game.snapshot().tick]).toEqual(['playing', 0]);
    screen.getByText('Get ready', { selector: '[data-hold]' });
    display.run(260);
    expect(game.snapshot().tick).toBe(1);

    game.press('p', 'p', 'ArrowUp');
    display.run(150);
    expect(game.head()).toEqual({ x: 3, y: 4 });
  });

  test('a second Esc leaves for the start screen', () => {
    const host = { onQuit: vi.fn(), onGameOver: vi.fn() };
    const game = mount({ rules: OPEN, ...host });
    game.call('start');
    game.moves(2);
    game.press('Escape');
    expect(host.onQuit).not.toHaveBeenCalled();
    game.press('Escape');
    expect([game.status(), game.snapshot().tick]).toEqual(['ready', 0]);
    expect(game.press('Escape')).toBe(true);
    expect(host.onQuit).toHaveBeenCalledOnce();
    expect(host.onGameOver).not.toHaveBeenCalled();
  });
});

describe('the end', () => {
  test('the host hears of each score, status and result once', () => {
    const host = { onScore: vi.fn(), onGameOver: vi.fn(), onStatusChange: vi.fn(), onEvent: vi.fn() };
    const game = mount({ rules: eating(2), ...host });
    game.call('start');
    game.playOut();
    display.run(3000);

    expect(host.onScore.mock.calls).toEqual([[1], [2]]);
    expect(host.onStatusChange.mock.calls).toEqual([['playing'], ['over']]);
    expect(host.onEvent.mock.calls.map(([{ type }]) => type).join()).toBe('eat,item,eat,item,crash,end');
    expect(host.onGameOver).toHaveBeenCalledOnce();
    const [result] = host.onGameOver.mock.lastCall;
    expect(result).toMatchObject({ score: 2, won: false, newBest: true, reason: 'crash' });
    expect(verifyReplay(result.replay, eating(2))).toMatchObject({ ok: true, status: 'over', score: 2 });
    expect([game.part('score').textContent, game.part('best').textContent]).toEqual(['2', '2']);
    expect(display.pending()).toBe(0);
  });

  test('a win has a screen of its own', () => {
    const onGameOver = vi.fn();
    const game = mount({ rules: { ...eating(2), winLength: 5 }, onGameOver });
    game.call('start');
    game.playOut();
    expect([game.status(), game.part('title').textContent]).toEqual(['won', 'Long enough. You win!']);
    expect(onGameOver.mock.lastCall[0]).toMatchObject({ score: 2, won: true });
  });

  test('R plays again only after the end, and no key does for half a second', () => {
    const game = mount({ rules: OPEN });
    game.press('r');
    expect(game.status()).toBe('ready');
    game.call('start');
    game.moves(3);
    game.press('r');
    expect(game.snapshot().tick).toBe(3);
    game.playOut();
    display.run(400);
    game.press('r', ' ', 'Enter', 'Escape');
    display.run(200);
    game.press('ArrowUp');
    expect(game.status()).toBe('over');
    game.press('r');
    expect([game.status(), game.snapshot().tick]).toEqual(['playing', 0]);
  });

  test('the button plays again at once', () => {
    const game = mount({ rules: eating(1) });
    game.call('start');
    game.playOut();
    game.click('start');
    expect([game.status(), game.part('score').textContent]).toEqual(['playing', '0']);
  });

  test('a lost life keeps the score, and waits for a key', () => {
    const game = mount({ rules: { ...eating(1), lives: 2 } });
    game.call('start');
    game.moves(18);
    display.run(3000);
    expect([game.part('lives').textContent, game.part('score').textContent]).toEqual(['1', '1']);
    expect([game.status(), game.head(), display.pending()]).toEqual(['playing', { x: 2, y: 5 }, 0]);
    game.press('ArrowDown');
    game.moves(1);
    expect(game.head()).toEqual({ x: 2, y: 6 });
  });

  test('turns queued before a crash of the mirrored snake are dropped too', () => {
    const game = mount({ rules: { ...OPEN, lives: 2, modes: [mirror], walls: [{ x: 17, y: 5 }] } });
    game.press('ArrowUp', 'ArrowRight', 'ArrowDown');
    game.moves(1);
    expect(game.part('lives').textContent).toBe('1');
    game.press('ArrowRight');
    game.moves(2);
    expect(game.head()).toEqual({ x: 4, y: 5 });
  });

  test('a time limit counts down in the HUD and ends the game', () => {
    const game = mount({ rules: { ...OPEN, edges: 'wrap', timeLimit: 3 } });
    game.call('start');
    const shown = [0, 10, 10].map((count) => (game.moves(count), game.part('time').textContent));
    game.playOut();
    expect(shown).toEqual(['3', '2', '1']);
    expect([game.snapshot().tick, game.part('title').textContent]).toEqual([30, 'Time is up']);
  });
});

describe('turn-based play', () => {
  test('moves one cell per key, and marks its replay', () => {
    const onGameOver = vi.fn();
    const game = mount({ rules: OPEN, onGameOver });
    game.click('turn-based');
    game.press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowUp');
    display.run(3000);
    expect([game.head(), display.pending()]).toEqual([{ x: 4, y: 4 }, 0]);

    game.press(...Array(5).fill('ArrowUp'));
    const { replay, turnBased } = onGameOver.mock.lastCall[0];
    expect(turnBased).toBe(true);
    expect(verifyReplay(replay, OPEN)).toMatchObject({
      ok: false,
      error: expect.stringMatching(/turn-based/i),
    });
  });

  test('bots play on by the clock once no person is left to press a key', () => {
    const straightOn = () => undefined;
    const start = [{ head: { x: 2, y: 0 } }, { head: { x: 17, y: 3 } }, { head: { x: 9, y: 2 } }];
    const game = mount({
      rules: { ...OPEN, start, foodAt: [{ x: 0, y: 9 }] },
      bot: [undefined, straightOn, straightOn],
      turnBased: true,
    });
    game.press('ArrowUp');
    expect(game.snapshot().snakes.map(({ lives }) => lives)).toEqual([0, 1, 1]);
    game.playOut();
    expect(game.part('title').textContent).toBe('Bot 1 wins!');
  });

  test('switched on in mid-game, it waits for the next game', () => {
    const game = mount({ rules: OPEN });
    game.call('start');
    game.call('setTurnBased', true);
    game.moves(2);
    game.call('restart');
    display.run(1000);
    expect(game.snapshot().tick).toBe(0);
  });
});

describe('several players', () => {
  const rules = { ...OPEN, start: [{ head: { x: 2, y: 5 } }, { head: { x: 17, y: 3 } }] };

  test('each has half of the keyboard, and the result names the winner', () => {
    const onGameOver = vi.fn();
    const game = mount({ rules, onGameOver });
    game.press('s', 'ArrowUp');
    game.moves(1);
    expect([game.head(0), game.head(1)]).toEqual([
      { x: 2, y: 6 },
      { x: 17, y: 2 },
    ]);
    game.playOut();
    expect(game.part('title').textContent).toBe('Player 1 wins!');
    expect(onGameOver.mock.lastCall[0]).toMatchObject({ won: true, winner: 0, scores: [0, 0] });
  });

  test('the start screen names the keys of each', () => {
    const { textContent } = mount({ rules: { players: 3 } }).part('overlay');
    expect(textContent).toMatch(/Player 1: WASD. Player 2: arrows. Player 3: IJKL.$/);
  });

  test('a draw is named', () => {
    const game = mount({ rules });
    game.call('start');
    game.playOut();
    expect([game.status(), game.part('title').textContent]).toEqual(['over', 'Draw']);
  });

  test('against a bot the person has all the keys, and its win is a loss', () => {
    const game = mount({ rules, bot: [() => undefined] });
    game.press('w');
    game.playOut();
    expect(game.head(1)).toEqual({ x: 17, y: 0 });
    expect([game.status(), game.part('title').textContent]).toEqual(['over', 'Bot wins!']);
  });

  test('a turn-based move waits for everyone', () => {
    const game = mount({ rules, turnBased: true });
    game.press('s', 'w');
    expect(game.snapshot().tick).toBe(0);
    game.press('ArrowLeft');
    expect([game.snapshot().tick, game.head(0)]).toEqual([1, { x: 2, y: 4 }]);
  });
});

describe('cost', () => {
  test('a stepped theme asks for one frame per move, whatever the motion', () => {
    const game = mount({ rules: OPEN, theme: lcd, motion: 'smooth' });
    game.call('start');
    game.moves(10);
    expect(game.root().dataset.motion).toBe('step');
    expect(display.frames).toBeLessThanOrEqual(12);
  });

  test.each(['smooth', 'step'])('a plain move in %s motion causes no commit', async (motion) => {
    const onRender = vi.fn();
    const profiled = ({ children }) => (
      <Profiler id="game" onRender={onRender}>
        {children}
      </Profiler>
    );
    const game = mount({ rules: OPEN, motion }, profiled);
    await act(async () => game.call('start'));
    game.moves(1);
    expect(onRender).toHaveBeenCalled();
    onRender.mockClear();
    game.moves(5);
    game.press('ArrowUp', 'ArrowRight');
    game.moves(8);
    expect(onRender).not.toHaveBeenCalled();
  });
});

describe('languages', () => {
  test.each([
    [undefined, 'en', 'Play'],
    [zhHans, 'zh-Hans', '开始'],
    [zhHant, 'zh-Hant', '開始'],
  ])('the root and the texts follow the locale (%#)', (locale, lang, play) => {
    const game = mount({ locale });
    expect([game.root().lang, game.part('start').textContent]).toEqual([lang, play]);
  });

  test('any text can be replaced, and stays text', () => {
    const game = mount({ locale: zhHans, strings: { play: '<b>Go</b>', title: undefined } });
    expect([game.part('start').textContent, game.part('title').textContent]).toEqual(['<b>Go</b>', '贪吃蛇']);
  });
});
