import * as modes from '@snakekit/core/modes';
import { encodeReplay } from '@snakekit/core/replay';
import { act, cleanup, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';

const RULES = { seed: 1, width: 9, height: 6 };
/** Only a peaceful snake lives through these moves. */
const PEACEFUL = encodeReplay({ ...RULES, modes: [modes.peaceful] }, Array(30));

/** A page that has loaded no mode yet. `fetchModes` answers its request for them. */
async function freshPage(fetchModes = () => modes) {
  vi.resetModules();
  const requested = vi.fn(fetchModes);
  vi.doMock('@snakekit/core/modes', requested);
  return { requested, ...(await import('./SnakeReplay')), ...(await import('./ghost')) };
}

const offline = () => Promise.reject(new Error('offline'));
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
  expect(status()).toBe('paused');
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
  expect(ghost.start().follow(Infinity).tick).toBe(30);
  expect(ghost.start().ending().seconds).toBeGreaterThan(1);
  expect(createGhost(PEACEFUL).loading()).toBeUndefined();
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
