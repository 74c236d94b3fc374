import { emitEvent, startEffect } from '@snakekit/core/board';
import { act, fireEvent, screen } from '@testing-library/react';
import { Profiler, StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useSnake, useSnakeActions } from '../index';
import { en, zhHans, zhHant } from '../locales';
import { useFakeDisplay } from '../testing/display';
import { eating, mountGame, OPEN } from '../testing/game';

const display = useFakeDisplay();
const mount = (props, wrapper) => mountGame(display, props, wrapper);
const straightOn = () => undefined;
const texts = (game, part) =>
  [...game.root().querySelectorAll(`[data-part=${part}]`)].map((each) => each.textContent);

describe('before the first move', () => {
  test.each([
    [[], ['Player 1', 'Player 2', 'Player 3']],
    [[straightOn], ['Bot', 'Player 1', 'Player 2']],
    [
      [straightOn, undefined, straightOn],
      ['Bot 1', 'You', 'Bot 2'],
    ],
  ])('each snake is labelled (%#)', (bot, labels) => {
    const game = mount({ rules: { players: 3 }, bot });
    game.call('start');
    expect([texts(game, 'label'), texts(game, 'countdown')]).toEqual([labels, ['3']]);
    game.moves(1);
    expect([texts(game, 'label'), game.part('overlay')]).toEqual([[], null]);
  });

  test.each([
    [0, 'bottom'],
    [9, 'top'],
  ])('the prompt keeps clear of food on row %i', (y, place) => {
    const game = mount({ rules: { ...OPEN, foodAt: [{ x: 9, y }] } });
    game.call('start');
    expect(game.part('prompt').dataset.place).toBe(place);
  });

  test('autoStart shows no start screen', () => {
    const game = mount({ autoStart: true });
    expect([game.part('screen'), game.part('start')]).toEqual([null, null]);
    game.click('board');
    expect(game.status()).toBe('playing');
  });

  test.each([
    [{}, ''],
    [{ globalKeys: true }, ''],
    [{ rules: { players: 2 } }, en.padsHint],
  ])('the hint on a phone offers only what works (%#)', (props, hint) => {
    vi.stubGlobal('matchMedia', (query) =>
      Object.assign(new EventTarget(), { matches: /coarse/.test(query) }),
    );
    expect(mount(props).part('screen').lastChild.textContent).toBe(hint);
  });
});

test("a bot's game shows no best", () => {
  const game = mount({ rules: eating(1), bot: straightOn, autoStart: true });
  game.playOut();
  expect(game.root().textContent).not.toContain('Best');
});

test('a translated page keeps its scores live, on every screen', () => {
  function translate() {
    const walker = document.createTreeWalker(game.root(), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  }
  const rules = { ...eating(2), lives: 2, start: [OPEN.start, { head: { x: 17, y: 8 } }] };
  const game = mount({ rules, children: 'Have fun' });
  const steps = [() => game.call('start'), () => game.moves(2), () => game.call('pause')];
  for (const step of steps) {
    translate();
    step();
  }
  expect(game.part('score').textContent).toBe('2 ♥2');
  for (const step of [() => game.call('resume'), game.playOut, () => game.call('quit')]) {
    translate();
    step();
  }
  expect([game.part('score').textContent, game.part('start').textContent]).toEqual(['0 ♥2', 'Play']);
});

describe("a host's own screens", () => {
  function Result() {
    const { won, lives, seconds } = useSnake((state) => state.result);
    return <button onClick={useSnakeActions().start}>{`${won}, ${lives} lives, ${seconds} s`}</button>;
  }

  test('replace one at a time, and hand the focus and the keys back', () => {
    const game = mount({ rules: OPEN, screens: { result: <Result />, pause: null } });
    game.click('start');
    game.press('p');
    expect([game.status(), game.part('screen')]).toEqual(['paused', null]);
    game.press('p');
    game.playOut();
    const button = screen.getByRole('button', { name: 'false, 0 lives, 1.8 s' });
    expect([game.part('title'), document.activeElement]).toEqual([null, game.part('board')]);
    button.focus();
    expect(fireEvent.keyDown(button, { key: 'Enter' })).toBe(true);
    fireEvent.click(button);
    expect([game.status(), document.activeElement]).toEqual(['playing', game.part('board')]);
  });

  test.each([
    [{ won: 'Free coffee!', again: 'More' }, ['Free coffee!', 'More']],
    [{ again: 'More', againAfterWin: 'Claim it' }, ['Long enough. You win!', 'Claim it']],
  ])('a win has texts of its own (%#)', (strings, shown) => {
    const game = mount({ rules: { ...eating(1), winLength: 4 }, strings });
    game.call('start');
    game.playOut();
    expect([game.part('title').textContent, game.part('start').textContent]).toEqual(shown);
  });
});

describe('under StrictMode', () => {
  test('nextRules shows a wait, then a retry, and is asked once for each', async () => {
    const nextRules = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue({ seed: 5 });
    const game = mount({ nextRules, onError() {}, bot: straightOn, autoStart: true }, StrictMode);
    expect(game.part('waiting').textContent).toBe('Loading…Cancel');
    await act(async () => {});
    expect([game.part('notice').textContent, game.part('start').textContent]).toEqual([
      en.noRules,
      'Try again',
    ]);
    await act(async () => game.click('start'));
    expect([game.status(), nextRules.mock.calls.length]).toEqual(['playing', 2]);
  });

  test('a stored game comes back once, paused and with the focus, and goes on', () => {
    const props = { rules: eating(2), storageKey: 'key', autoFocus: true, onGameOver: vi.fn() };
    const first = mount(props, StrictMode);
    first.call('start');
    first.moves(4);
    fireEvent(window, new Event('pagehide'));
    const game = mount(props, StrictMode);
    expect([game.status(), game.snapshot().tick, document.activeElement]).toEqual([
      'paused',
      4,
      game.part('board'),
    ]);
    game.press(' ');
    game.playOut();
    expect(props.onGameOver.mock.calls).toMatchObject([[{ score: 2, moves: 18 }]]);
  });
});

test("a mode's effect shows in the HUD and runs down with no commit, and its event is spoken", async () => {
  const mode = {
    name: 'mine',
    things: { haste: { meaning: 'wanted', label: { en: 'Haste', zh: '疾' } } },
    events: { ring: { text: 'Ding!' } },
    update(game) {
      if (game.tick === 1) startEffect(game, 'haste', 0, 10);
      if (game.tick) emitEvent(game, 'ring');
    },
  };
  const onRender = vi.fn();
  const game = mount({ rules: { ...OPEN, modes: [mode] }, locale: zhHans }, ({ children }) => (
    <Profiler id="game" onRender={onRender}>
      {children}
    </Profiler>
  ));
  await act(async () => game.call('start'));
  game.moves(1);
  await act(async () => {});
  expect(game.part('announcer').textContent).toBe('疾 Ding!');
  onRender.mockClear();
  game.moves(5);
  expect([game.part('effect').textContent, game.part('effect').lastChild.style.scale]).toEqual([
    '疾',
    '0.5 1',
  ]);
  expect(onRender).not.toHaveBeenCalled();
  game.moves(6);
  expect(game.part('effect')).toBeNull();
});

test.each([zhHans, zhHant])('$lang has the same marks in each text as English', (locale) => {
  const marks = (table) =>
    Object.fromEntries(
      Object.entries(table).map(([name, text]) => [name, `${text.other ?? text}`.match(/{\w+}/g)?.sort()]),
    );
  expect(marks(locale)).toMatchObject(marks(en));
});
