// The page with a real server is tested in e2e/contest. These are the cases that need none.
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SnakeContest } from '.';
import { type Standing, UUID } from './protocol';

const fetch = vi.fn<(url: string, init: RequestInit) => Promise<Response>>(
  async () => new Response('Not found', { status: 404 }),
);

/** The first request gets this standing. The later ones fail. */
function answerWith(changes: Partial<Standing> = {}): void {
  const tables = { timed: { top: [] }, turnBased: { top: [] } };
  const standing: Standing = { rules: { timeLimit: 60 }, fields: [], phase: 'open', scope: 's', ...tables };
  fetch.mockResolvedValueOnce(Response.json({ ...standing, ...changes }));
}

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

it('names the time zone of the closing time', async () => {
  const closes = Date.UTC(2099, 2, 31, 16);
  const parts = new Intl.DateTimeFormat('en', { timeZoneName: 'short' }).formatToParts(closes);
  answerWith({ closes });
  render(<SnakeContest url="/api" />);
  expect((await screen.findByText(/^Closes .*2099/)).textContent).toContain(parts.at(-1)!.value);
});

it('tells the developer and the player when only the entry cannot be stored', async () => {
  const onError = vi.fn();
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (this: Storage, key, value) {
    if (key.endsWith(':entry')) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(this, key, value);
  });
  answerWith();
  render(<SnakeContest url="/api" onError={onError} />);
  fireEvent.change(await screen.findByLabelText(/Your name/), { target: { value: 'Ada' } });
  fireEvent.click(screen.getByText('Play'));
  await screen.findByText('Your game and scores are not being saved.');
  expect(onError.mock.calls[0]![0].message).toContain(
    'Nothing can be saved under "snake-contest:/api:entry"',
  );
});
