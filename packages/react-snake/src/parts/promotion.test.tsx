import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { useFakeDisplay } from '../testing/display';
import { eating, mountGame, OPEN } from '../testing/game';

const display = useFakeDisplay();
const mount = (props) => mountGame(display, props);
const straightOn = () => undefined;

const logo = { src: '/logo.svg', alt: 'Our shop' };
const prize = { text: '<b>20% off</b>', code: 'BEAN20', link: { href: '/shop', text: 'To the shop' } };
const promotion = { logo, prize, rules: { ...eating(2), winScore: 2 } };

function played(props) {
  const game = mount(props);
  game.call('start');
  game.playOut();
  return game;
}

describe('a prize', () => {
  test('is offered under the logo with no code, and the HUD counts towards it', () => {
    const game = mount(promotion);
    expect(game.part('screen').firstChild).toMatchObject({ alt: 'Our shop' });
    expect(game.part('offer').textContent).toBe('Prize<b>20% off</b>');
    expect(game.root().innerHTML).not.toContain('BEAN20');
    game.call('start');
    game.moves(1);
    const progress = ['aria-valuenow', 'aria-valuemax'].map((name) =>
      game.part('progress').getAttribute(name),
    );
    expect(progress).toEqual(['1', '2']);
  });

  test('gets the full start card, also over an attract bot', () => {
    const isSlim = (props) => 'slim' in mount({ attract: straightOn, ...props }).part('overlay').dataset;
    expect([{}, { logo }, { prize }].map(isSlim)).toEqual([true, false, false]);
  });

  test('is shown, read out and copied after a win', async () => {
    const writeText = vi.fn().mockResolvedValue();
    vi.stubGlobal('navigator', { clipboard: { writeText } });
    const game = played(promotion);
    await act(async () => game.click('copy'));
    expect(game.part('prize').textContent).toBe('Your prize<b>20% off</b>BEAN20CopiedTo the shop');
    expect(writeText.mock.calls).toEqual([['BEAN20']]);
    expect(game.part('announcer').textContent).toContain('Your prize: <b>20% off</b>, BEAN20.');
  });

  test('does not claim to be copied where the browser refuses, and is left selected', async () => {
    const game = played(promotion);
    await act(async () => game.click('copy'));
    expect([game.part('copy').textContent, `${getSelection()}`]).toEqual(['Copy', 'BEAN20']);
  });

  test('is found again after a reload, by that player alone', () => {
    played({ ...promotion, storageKey: 'ann' }).unmount();
    expect(mount({ ...promotion, storageKey: 'ann' }).part('code').textContent).toBe('BEAN20');
    expect(mount({ ...promotion, storageKey: 'bob' }).part('code')).toBeNull();
  });

  test.each([
    ['a loss', { rules: { ...eating(1), winScore: 2 } }],
    ["a bot's win", { bot: straightOn }],
  ])('is not given for %s', async (_, props) => {
    const game = played({ ...promotion, ...props });
    await act(async () => {});
    expect(game.root().innerHTML).not.toContain('BEAN20');
  });

  test.each(['javascript:alert(1)', ' Java\nScript:alert(1)', 'data:text/html,x', 'www.shop.example', 7])(
    'refuses the link %j',
    (href) => {
      const onError = vi.fn();
      const game = mount({ prize: { text: 'Tea', link: { href, text: 'Go' } }, onError });
      expect([game.status(), onError.mock.lastCall[0].field]).toEqual(['error', 'prize.link.href']);
    },
  );
});

test.each([
  [{ prize: { code: 'X' } }, 'prize.text'],
  [{ prize: { text: 'Tea', url: '/shop' } }, 'prize.url'],
  [{ logo: '/logo.svg' }, 'logo'],
  [{ hide: ['score'] }, 'hide[0]'],
  [{ names: ['Ann', 5] }, 'names[1]'],
  [{ locale: { lang: 'pt_BR' } }, 'locale.lang'],
  [{ strings: { toTime: { one: 'A second' } } }, 'strings.toTime.other'],
])('%j is refused by name', (props, field) => {
  const onError = vi.fn();
  mount({ ...props, onError });
  expect(onError.mock.lastCall[0].field).toBe(field);
});

describe('hide', () => {
  test.each([
    ['turnBased', 'turn-based'],
    ['best', 'best'],
    ['sound', 'sound'],
    ['hud', 'hud'],
    ['screens', 'overlay'],
  ])('%s', (name, part) => {
    const game = mount();
    expect(game.part(part)).not.toBeNull();
    game.rerender({ hide: [name] });
    expect(game.part(part)).toBeNull();
  });

  test('leaves a person a way to start, and a bad prop its message', () => {
    const hide = ['hud', 'screens'];
    const game = mount({ hide });
    game.click('board');
    expect([game.status(), game.part('board').tabIndex]).toEqual(['playing', 0]);
    expect(mount({ hide, rules: { width: -3 }, onError() {} }).root().textContent).toContain('rules.width');
  });

  test('makes bots a decoration, with nothing to focus or hear, from game to game', async () => {
    const onGameOver = vi.fn();
    const field = document.body.appendChild(document.createElement('input'));
    field.focus();
    const game = mount({ hide: ['hud', 'screens'], bot: straightOn, loop: true, rules: OPEN, onGameOver });
    display.run(10_000);
    await act(async () => {});
    expect(onGameOver.mock.calls.length).toBeGreaterThan(1);
    expect(document.activeElement).toBe(field);
    expect(
      game.root().parentElement.querySelector('[tabindex],button,[role],[aria-label],[aria-live]'),
    ).toBeNull();
    field.remove();
  });
});
