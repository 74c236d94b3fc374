// Saves under props that change together or arrive late, and under a host that handles the storage itself.
import { portals } from '@snakekit/core/modes';
import { act } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { createGhost } from '../../playback/ghost';
import { useFakeDisplay } from '../../testing/display';
import { eating, mountGame } from '../../testing/game';
import released from '../../testing/stored-0.2.0.json';
import { pausedAt, standing } from './testing/games';

const display = useFakeDisplay();
const rules = { edges: 'wrap', speed: 30 };
const wider = { ...rules, width: 30 };
const open = (props) => mountGame(display, { rules, ...props }, StrictMode);

describe('resume', () => {
  test('may come with its rules, while a game of other rules is on the board', () => {
    const resume = pausedAt(open({ rules: wider }), 4);
    const game = open();
    pausedAt(game, 2);
    game.rerender({ rules: wider, resume });
    expect(standing(game)).toEqual(['paused', 4]);
  });

  test('is not tried under the next rules once the host has taken it away', () => {
    const onError = vi.fn();
    const game = open({ resume: pausedAt(open(), 4), onError });
    game.rerender({ rules: wider, onError });
    expect([game.status(), onError.mock.calls]).toEqual(['ready', []]);
  });
});

describe('a new storageKey', () => {
  test.each([undefined, async () => ({ seed: 1 })])(
    'is used by a restart in the same handler, %#',
    async (nextRules) => {
      const game = open({ storageKey: 'level 1', nextRules });
      const button = document.body.appendChild(document.createElement('button'));
      button.onclick = () => {
        game.rerender({ rules: wider, storageKey: 'level 2', nextRules });
        game.ref.current.restart();
        button.remove();
      };
      await act(async () => button.click());
      expect([game.status(), game.snapshot().width]).toEqual(['playing', 30]);
    },
  );

  test("holds a guest's game to the best under that key", () => {
    const onGameOver = vi.fn();
    for (const storageKey of ['a', undefined]) {
      const game = open({ rules: eating(3), storageKey });
      game.call('start');
      game.moves(1);
      game.rerender({ rules: eating(3), storageKey: 'a', onGameOver });
      game.playOut();
    }
    expect(onGameOver.mock.calls.map(([{ newBest }]) => newBest)).toEqual([true, false]);
  });
});

test('a game whose modes came from nextRules comes back when that prop arrives late', async () => {
  const props = { rules, storageKey: 'a', nextRules: async () => ({ modes: [portals] }) };
  const first = open(props);
  await act(async () => first.ref.current.start());
  first.moves(3);
  first.unmount();
  const game = open({ storageKey: 'a' });
  await act(async () => {});
  await act(async () => game.rerender(props));
  expect(standing(game)).toEqual(['paused', 3]);
});

test.each([
  ['start', 2],
  ['restart', 0],
])(
  "with a stored race, a %s that waits for the ghost's modes sets off from move %i",
  async (action, move) => {
    const props = { rules: undefined, storageKey: 'a', ghost: createGhost(released.replay) };
    const first = open(props);
    pausedAt(first, 2);
    first.unmount();
    let arrive;
    let modes = new Promise((resolve) => (arrive = resolve));
    const game = open({ ...props, ghost: { ...props.ghost, loading: () => modes } });
    game.call(action);
    await act(async () => arrive((modes = undefined)));
    expect(standing(game)).toEqual(['playing', move]);
  },
);

test('a damaged prize costs only itself', () => {
  const prizes = [{ text: 'Bad', code: { not: 'text' } }, { text: 'Free tea' }];
  localStorage.setItem('a', JSON.stringify({ version: 1, prizes }));
  const game = open({ storageKey: 'a', prize: { text: 'Cake' }, onError() {} });
  expect(game.root().textContent).toContain('Free tea');
});

test('a best that the host has removed does not come back with the next write', () => {
  const game = open({ storageKey: 'a', rules: eating(3) });
  game.call('start');
  game.playOut();
  localStorage.clear();
  game.call('setSound', true);
  expect(JSON.parse(localStorage.a).best).toEqual({});
});
