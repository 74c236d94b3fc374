// The page with a real server is tested in e2e/contest. These are the cases in which there is none.
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SnakeContest } from '.';
import { UUID } from './protocol';

const fetch = vi.fn<(url: string, init: RequestInit) => Promise<Response>>(
  async () => new Response('Not found', { status: 404 }),
);

beforeEach(() => {
  vi.stubGlobal('fetch', fetch);
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
});

afterEach(() => {
  cleanup();
  localStorage.clear();
  fetch.mockClear();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it('renders on a server, and asks nothing there', () => {
  expect(renderToString(<SnakeContest url="/api" />)).toContain('data-snake-game');
  expect(fetch).not.toHaveBeenCalled();
});

it('tells the developer of a wrong address, and the player only that there is no connection', async () => {
  const onError = vi.fn();
  const { container } = render(<SnakeContest url="/wrong/" onError={onError} />);
  await waitFor(() =>
    expect(onError.mock.calls[0]?.[0].message).toContain('POST /wrong/standing answered 404'),
  );
  await screen.findAllByText('No connection. Trying again…');
  expect(container.textContent).not.toContain('404');
});

it('names a missing url', async () => {
  render(<SnakeContest url={undefined as never} onError={() => {}} />);
  expect((await screen.findByRole('alert')).textContent).toContain('url must be the address of a contest');
  expect(fetch).not.toHaveBeenCalled();
});

it('keeps a waiting score that lies among damaged data', async () => {
  const waiting = [null, { id: 'a', scope: 'b', replay: 'c' }];
  localStorage.setItem(
    'snake-contest:/api:entry',
    JSON.stringify({ version: 1, player: 7, details: [], waiting }),
  );
  const onError = vi.fn();
  render(<SnakeContest url="/api" onError={onError} />);
  await screen.findAllByText(/Your score is kept/);
  expect(onError.mock.calls.filter(([error]) => error.field === 'storageKey')).toHaveLength(1);
  expect(JSON.parse(fetch.mock.calls[0]![1].body as string).player).toMatch(UUID);
});
