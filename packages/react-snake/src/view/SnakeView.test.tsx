// @vitest-environment jsdom
import { createGame, snapshot } from '@snakekit/core';
import { cleanup, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { SnakeView } from '../index';

afterEach(cleanup);

const game = createGame({ width: 9, height: 5 });

test('it is a named picture', () => {
  render(<SnakeView game={game} />);
  render(<SnakeView game={game} aria-label="The last move" />);
  expect(screen.getAllByRole('img').map((view) => view.getAttribute('aria-label'))).toEqual([
    'Snake board',
    'The last move',
  ]);
});

test("on a server it takes the board's room with no style attribute, and hydrates", () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<SnakeView game={game} />);
  expect(container.innerHTML).toContain('viewBox="0 0 9 5"');
  expect(container.innerHTML).not.toContain('style=');

  const onRecoverableError = vi.fn();
  render(<SnakeView game={game} />, { container, hydrate: true, onRecoverableError });
  expect(container.querySelector('canvas')).not.toBeNull();
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test.each([
  ['game', { game: undefined }],
  ['game', { game: snapshot(game) }],
  ['game', { game: JSON.parse(JSON.stringify(game)) }],
  ['theme', { theme: 'neon' }],
  ['theme.art.head[0].d', { theme: { art: { head: [{ d: 'M0 0h9v9' }] } } }],
  ['fog', { fog: -1 }],
  ['progress', { progress: NaN }],
])('a bad %s is reported once by name, and a good one then draws', (name, bad: object) => {
  const onError = vi.fn();
  const { container, rerender } = render(<SnakeView game={game} onError={onError} {...bad} />);
  rerender(<SnakeView game={game} onError={(error) => onError(error)} {...bad} />);
  expect(onError.mock.calls.map(([error]) => error.message.split(' ')[0])).toEqual([name]);

  rerender(<SnakeView game={game} onError={onError} />);
  expect(container.querySelector('canvas')).not.toBeNull();
});
