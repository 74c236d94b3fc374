import { crossroads, wormholes } from '@snakekit/core/levels';
import { bonus, portals, twin } from '@snakekit/core/modes';
import { dailyRules, encodeReplay } from '@snakekit/core/replay';
import { fireEvent } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { createGhost } from '../..';
import { paper, rush } from '../../presets';
import { useFakeDisplay } from '../../testing/display';
import { eating, mountGame } from '../../testing/game';

const display = useFakeDisplay();
const KEY = 'my-game';
const mount = (props) => mountGame(display, { storageKey: KEY, rules: eating(5), ...props });
const best = (game) => game.part('best').textContent;

function score(game, points) {
  game.call('restart');
  game.moves(points);
  game.call('pause');
  return game;
}

test('without a key nothing is read or written', () => {
  const touches = ['getItem', 'setItem'].map((method) => vi.spyOn(Storage.prototype, method));
  const game = score(mount({ storageKey: undefined }), 2);
  game.click('sound');
  expect(best(score(game, 1))).toBe('2');
  expect(touches.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test('a best score outlives a game that is closed halfway', () => {
  score(mount(), 3).unmount();
  expect(best(mount())).toBe('3');
});

test('the settings of the player outlive the game, and win over the defaults of the host', () => {
  const first = mount({ sound: true });
  first.click('sound');
  first.click('turn-based');
  first.unmount();
  const second = mount({ sound: true });
  expect(second.part('sound').getAttribute('aria-pressed')).toBe('false');
  expect(second.part('turn-based').getAttribute('aria-checked')).toBe('true');
});

/** Written by release 0.1.0, in one game under each of the rules below. */
const RELEASED =
  '{"version":1,"best":{"h0fgaz":1,"h0fgaz-turns":2,"1fqq3ab":3,"9ce2p5":4,"wughy1":5,"tw2j5o":6,"1qtfzfz":12,"1jw7o40":8},"sound":true}';

test.each([
  [1, {}],
  [2, { turnBased: true }],
  [3, { preset: paper }],
  [4, { preset: rush, rules: { edges: 'wrap' } }],
  [5, { rules: crossroads }],
  [6, { rules: { ...wormholes, lives: 2, timeLimit: 900 } }],
  [12, { rules: { modes: [twin, portals, bonus], seed: 'x' } }],
  [8, { rules: dailyRules('2027-01-01') }],
])('the best of %i that 0.1.0 stored stays with its rules, also beside a stored game', (points, props) => {
  localStorage.setItem(KEY, RELEASED);
  score(mount(), 1).unmount();
  const game = mount({ rules: undefined, ...props });
  expect([best(game), game.part('sound').getAttribute('aria-pressed')]).toEqual([`${points}`, 'true']);
});

test('of two games with one key, the higher score survives', () => {
  const [first, second] = [mount(), mount()];
  second.call('start');
  second.call('pause');
  score(first, 4);
  second.call('resume');
  second.moves(2);
  expect([best(second), best(mount())]).toEqual(['4', '4']);
});

test('a score from another tab shows at once', () => {
  const watcher = mount();
  score(mount(), 2);
  fireEvent(window, new StorageEvent('storage', { key: KEY }));
  expect(best(watcher)).toBe('2');
});

test('each set of rules has a best of its own, however it is written', () => {
  score(mount(), 3);
  expect(best(mount({ rules: { ...eating(5), speed: 5 } }))).toBe('0');
  expect(best(mount({ rules: { ...eating(5), seed: 2 } }))).toBe('0');
  expect(best(mount({ rules: { edges: 'solid', lives: 1, ...eating(5) } }))).toBe('3');
});

test('fog has a best of its own, and a game counts for the easiest fog that it saw', () => {
  const game = score(mount(), 3);
  const setFog = (fog) => game.rerender({ storageKey: KEY, rules: eating(5), fog });
  setFog(4);
  expect(best(game)).toBe('0');
  expect(best(score(game, 1))).toBe('1');
  setFog(undefined);
  setFog(4);
  game.call('resume');
  game.playOut();
  expect(best(game)).toBe('1');
  setFog(undefined);
  expect(best(game)).toBe('5');
});

test('games with fresh seeds share a best', () => {
  const rules = { ...eating(5), seed: undefined };
  score(mount({ rules }), 3);
  expect(best(mount({ rules }))).toBe('3');
});

test('a new key brings its own scores', () => {
  const game = score(mount(), 3);
  game.rerender({ storageKey: 'other', rules: eating(5) });
  expect(best(game)).toBe('0');
});

test('a score that a bot had a hand in never counts', () => {
  const game = mount({ bot: () => undefined, autoStart: true });
  game.moves(1);
  game.rerender({ storageKey: KEY, rules: eating(5) });
  game.call('resume');
  game.playOut();
  expect([game.part('score').textContent, best(game)]).toEqual(['5', '0']);
  expect(JSON.parse(localStorage.getItem(KEY)).best).toEqual({});
});

test('a race against a ghost sets no best', () => {
  const onGameOver = vi.fn();
  const game = mount({ ghost: createGhost(encodeReplay(eating(5), [])), onGameOver });
  game.call('start');
  game.playOut();
  expect(onGameOver.mock.lastCall[0]).toMatchObject({ score: 5, newBest: false });
  expect(localStorage.getItem(KEY)).toBeNull();
});

test('the result keeps its new best when the player switches to turn-based play', () => {
  const game = mount();
  game.call('start');
  game.playOut();
  game.click('turn-based');
  expect(game.part('overlay').textContent).toContain('New best!5');
});

test.each(['', 'junk', 'null', '[1]', '{"theme":"dark"}', '{"version":2,"best":{}}'])(
  "what is someone else's is left alone, and saving goes on: %s",
  (stored) => {
    localStorage.setItem(KEY, stored);
    score(mount(), 2).unmount();
    const game = mount();
    expect([best(game), game.status(), localStorage.getItem(KEY)]).toEqual(['2', 'paused', stored]);
  },
);

test.each([
  ['{"version":1,"best":[]}', '0'],
  ['{"version":1,"best":{"a":"many","h0fgaz":9},"games":[null,{}],"reached":7}', '9'],
  [RELEASED.slice(0, 40), '0'],
])('what is damaged is told and set aside, and costs only itself: %s', (stored, kept) => {
  const onError = vi.fn();
  localStorage.setItem(KEY, stored);
  score(mount({ onError }), 2).unmount();
  expect([best(mount({ onError })), best(mount({ rules: undefined }))]).toEqual(['2', kept]);
  expect(onError.mock.calls).toMatchObject([[{ field: 'storageKey' }]]);
  expect(localStorage.getItem(`${KEY}:unreadable:1`)).toBe(stored);
});

test.each([
  ['blocked', () => vi.spyOn(globalThis, 'localStorage', 'get')],
  ['full', () => vi.spyOn(Storage.prototype, 'setItem')],
])('with storage %s the game plays on from memory, and says so until it works again', (_, spy) => {
  const onError = vi.fn();
  const refusal = spy().mockImplementation(() => {
    throw new DOMException('No');
  });
  const game = score(score(mount({ onError }), 2), 1);
  const warning = game.part('unsaved')?.textContent;
  refusal.mockRestore();
  expect([best(game), warning]).toEqual(['2', expect.stringMatching(/saved/)]);
  expect(onError.mock.calls).toMatchObject([[{ field: 'storageKey' }]]);
  game.unmount();
  const next = mount();
  expect([best(next), next.status(), next.part('unsaved')?.textContent || '']).toEqual(['2', 'paused', '']);
});
