import { createOpponent } from '@snakekit/core/bots';
import { gates, twin } from '@snakekit/core/modes';
import { act, render } from '@testing-library/react';
import { createRef, StrictMode, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { SnakeGame } from '../../index';
import { useFakeDisplay } from '../../testing/display';
import { mountGame } from '../../testing/game';
import { pausedAt, standing } from './testing/games';

const display = useFakeDisplay();
const rules = { edges: 'wrap', speed: 30 };
const open = (props) => mountGame(display, { rules, storageKey: 'key', ...props });

describe('a callback has the ref', () => {
  test('when a game comes back on mounting, so a host that keeps each pause keeps its save', () => {
    const save = pausedAt(open({ storageKey: undefined }), 4);
    const ref = createRef();
    let kept;
    function Host() {
      const [saved, keep] = useState(save);
      kept = saved;
      return (
        <SnakeGame
          ref={ref}
          rules={rules}
          resume={saved}
          onStatusChange={(status) => keep(status === 'paused' ? ref.current?.save() : undefined)}
        />
      );
    }
    render(<Host />, { wrapper: StrictMode });
    expect(kept).toEqual(save);
  });

  test('when it unmounts in mid-play, so that host keeps that game too', () => {
    const keep = vi.fn();
    const onStatusChange = (status) => keep(status === 'paused' ? game.ref.current?.save() : undefined);
    const game = open({ storageKey: undefined, onStatusChange });
    game.call('start');
    game.moves(4);
    game.unmount();
    expect(standing(open({ resume: keep.mock.lastCall[0] }))).toEqual(['paused', 4]);
  });

  test('when a prop changes, though the ref is a new function on each render', () => {
    const seen = [];
    let game;
    const element = (width) => (
      <SnakeGame ref={(it) => void (game = it)} rules={{ width }} onError={() => seen.push(!!game)} />
    );
    render(element(1)).rerender(element(0));
    expect(seen).toEqual([true, true]);
  });
});

describe('a stored game comes back', () => {
  test.each([
    ['is out of date', (early) => early],
    ['is damaged', (early) => ({ ...early, turns: '' })],
  ])('when the save in `resume` %s', (_, spoil) => {
    const first = open();
    const early = pausedAt(first, 2);
    pausedAt(first, 5);
    first.unmount();
    const onError = vi.fn();
    expect(standing(open({ resume: spoil(early), onError }))).toEqual(['paused', 5]);
    expect(onError.mock.calls).toMatchObject([[{ field: 'resume' }]]);
  });

  test.each([
    ['fog', { fog: 3 }],
    ['bot', { bot: [undefined, createOpponent('easy')] }],
  ])('when its %s arrives after mounting', (_, late) => {
    const duel = { rules: { ...rules, players: 2 }, storageKey: 'key' };
    const first = open({ ...duel, ...late });
    first.call('start');
    display.run(2000);
    pausedAt(first, first.snapshot().tick + 2);
    const game = open(duel);
    game.rerender({ ...duel, ...late });
    expect(standing(game)).toEqual(standing(first));
  });

  test('under the fog that was chosen during the pause, and under no other', () => {
    const first = open();
    pausedAt(first, 3);
    first.rerender({ rules, storageKey: 'key', fog: 3 });
    first.unmount();
    expect([standing(open({ fog: 3 })), standing(open())]).toEqual([
      ['paused', 3],
      ['ready', 0],
    ]);
  });

  test('after another tab has paused and ended a game under the same rules', () => {
    const [first, second] = [open(), open()];
    pausedAt(first, 3);
    first.unmount();
    pausedAt(second, 6);
    second.call('quit');
    expect(standing(open())).toEqual(['paused', 3]);
  });

  test('when `nextRules` repeats the modes of `rules`', async () => {
    const contest = { ...rules, modes: [gates, twin] };
    const props = { rules: contest, nextRules: async () => ({ ...contest, seed: 'issued' }) };
    const first = open(props);
    await act(async () => first.ref.current.start());
    first.moves(3);
    const before = first.snapshot();
    first.unmount();
    expect(open(props).snapshot()).toEqual(before);
  });
});

test('a new game takes the place of a damaged one for good', () => {
  pausedAt(open(), 3);
  localStorage.setItem('key', localStorage.getItem('key').replace('"turns":"', '"turns":"x'));
  const onError = vi.fn();
  const game = open({ onError });
  pausedAt(game, 2);
  game.call('quit');
  open({ onError });
  expect(onError).toHaveBeenCalledOnce();
});

test('a bot that gives no direction is named', () => {
  const onError = vi.fn();
  open({ bot: createOpponent.bind(null, 'easy', 0), autoStart: true, onError });
  display.run(200);
  expect(onError.mock.calls).toMatchObject([[{ field: 'bot' }]]);
});
