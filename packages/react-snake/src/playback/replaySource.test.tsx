import * as modes from '@snakekit/core/modes';
import { encodeReplay } from '@snakekit/core/replay';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';

// Each test loads the package afresh.
vi.setConfig({ testTimeout: 30_000 });

const RULES = { seed: 1, width: 9, height: 6 };
/** Only a peaceful snake lives through these moves. */
const PEACEFUL = encodeReplay({ ...RULES, modes: [modes.peaceful] }, Array(30));

/**
 * A page that has loaded no mode yet. Unbundled, the modes' file is imported in any case, so a request is the
 * first look into it. `fetchMode` answers that.
 */
async function freshPage(fetchMode = () => modes.peaceful) {
  vi.resetModules();
  const requested = vi.fn(fetchMode);
  vi.doMock('@snakekit/core/modes', () =>
    Object.defineProperty({}, 'peaceful', { get: requested, enumerable: true }),
  );
  return { requested, ...(await import('./SnakeReplay')), ...(await import('./ghost')) };
}

function offline() {
  throw new Error('offline');
}

const status = () => document.querySelector('[data-snake-replay]').dataset.status;
const arrival = () => act(() => vi.dynamicImportSettled());

afterEach(() => {
  cleanup();
  vi.doUnmock('@snakekit/core/modes');
});

test('a replay that names no mode, or only those that are passed, asks for none', async () => {
  const { requested, SnakeReplay, createGhost } = await freshPage();
  expect(createGhost(encodeReplay(RULES, ['up'])).loading()).toBeUndefined();
  render(<SnakeReplay replay={PEACEFUL} modes={[modes.peaceful]} autoPlay={false} />);
  await waitFor(() => expect(status()).toBe('paused'));
  await arrival();
  expect(requested).not.toHaveBeenCalled();
});

test('a replay shows its own board while its modes load, on a server too', async () => {
  const { SnakeReplay } = await freshPage();
  const element = <SnakeReplay replay={PEACEFUL} autoPlay={false} />;
  expect(renderToString(element)).toContain('viewBox="0 0 1.5 1"');
  render(element, { wrapper: StrictMode });
  expect(status()).toBe('loading');
  await arrival();
  expect([status(), screen.getByRole('slider').max]).toEqual(['paused', '30']);
});

test('a replay that is replaced while its modes load stays replaced', async () => {
  const { SnakeReplay } = await freshPage();
  const view = render(<SnakeReplay replay={PEACEFUL} autoPlay={false} />);
  view.rerender(<SnakeReplay replay={encodeReplay(RULES, ['up'])} autoPlay={false} />);
  await arrival();
  expect(screen.getByRole('slider').max).toBe('1');
});

test('a ghost has its board at once and its modes later, and the next one need not wait', async () => {
  const { createGhost } = await freshPage();
  const ghost = createGhost(PEACEFUL);
  expect(ghost.start().rules).toMatchObject(RULES);
  expect(ghost.start().ending()).toBeUndefined();
  await ghost.loading();
  expect(ghost.start().rules.modes).toEqual([modes.peaceful]);
  expect(createGhost(PEACEFUL).loading()).toBeUndefined();
});

test('a game waits for the modes of its ghost, which a server never asks for', async () => {
  const { requested, createGhost } = await freshPage();
  const { SnakeGame } = await import('../SnakeGame');
  const game = () => <SnakeGame ghost={createGhost(PEACEFUL)} />;
  renderToString(game());
  await arrival();
  expect(requested).not.toHaveBeenCalled();

  const view = render(game());
  expect(document.querySelector('[data-part=waiting]')).not.toBeNull();
  view.rerender(game());
  await arrival();
  expect(document.querySelector('[data-part=waiting]')).toBeNull();
  expect(document.querySelector('[data-part=start]')).not.toBeNull();
});

test('modes that fail to load are named as the cause', async () => {
  const { SnakeReplay, createGhost } = await freshPage(offline);
  const ghost = createGhost(PEACEFUL);
  await ghost.loading();
  expect(() => ghost.start()).toThrow('modes did not load: peaceful');

  const onError = vi.fn();
  render(<SnakeReplay replay={PEACEFUL} onError={onError} />);
  await arrival();
  expect(screen.getByRole('alert').textContent).toContain('modes did not load: peaceful');
  expect(onError).toHaveBeenCalledOnce();
});
