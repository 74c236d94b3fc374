const { fireEvent, render, screen } = require('@testing-library/react');
const { createElement, createRef } = require('react');
const { SnakeGame, SnakeReplay, SnakeView } = require('@snakekit/react-snake');
const { createGame, step } = require('@snakekit/react-snake/core');
const { SnakeGame: LazySnakeGame } = require('@snakekit/react-snake/lazy');
const { statues } = require('@snakekit/react-snake/modes');
const { encodeReplay } = require('@snakekit/react-snake/replay');
const { neon } = require('@snakekit/react-snake/themes');

test('a page that holds the game renders, and plays', () => {
  const ref = createRef();
  const props = {
    ref,
    theme: neon,
    rules: { modes: [statues] },
    storageKey: 'snake',
    sound: true,
    turnBased: true,
  };
  render(createElement(SnakeGame, props));
  fireEvent.click(screen.getByRole('button', { name: 'Play' }));
  fireEvent.keyDown(screen.getByRole('application'), { key: 'ArrowUp' });
  expect(ref.current.snapshot().tick).toBe(1);
});

test('the lazy game comes', async () => {
  render(createElement(LazySnakeGame));
  expect(await screen.findByRole('button', { name: 'Play' }, { timeout: 20_000 })).toBeTruthy();
}, 30_000);

test('a game with a mode steps, and is shown and replayed', async () => {
  const game = step(createGame({ modes: [statues] }));
  render(createElement(SnakeView, { game }));
  render(createElement(SnakeReplay, { replay: encodeReplay({}, ['up']) }));
  expect(game.tick).toBe(1);
  expect(await screen.findByRole('slider')).toBeTruthy();
});
