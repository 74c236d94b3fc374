import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { bundle } from '../bundle';
import { collectComplaints, expectStatus, game, layoutShifts, part } from '../game';
import { startServer } from '../server';

const IMPORTS = `import { SnakeGame } from '@snakekit/react-snake/lazy'; import { createElement } from 'react';`;
const CLIENT = `${IMPORTS}
  import { createRoot, hydrateRoot } from 'react-dom/client';
  const slot = document.getElementById('slot');
  window.errors = [];
  const props = { ...JSON.parse(slot.dataset.props), ref: (window.ref = {current: null}), onError: (error) => errors.push(error) };
  if (slot.firstChild) hydrateRoot(slot, createElement(SnakeGame, props));
  else createRoot(slot).render(createElement(SnakeGame, props));`;
const SERVER = `${IMPORTS}
  import { renderToString } from 'react-dom/server';
  export const render = (props) => renderToString(createElement(SnakeGame, props));`;
const GAME_FILE = '**/Loaded-*.js*';

test.describe.configure({ mode: 'default' });

const files = new Map();
const onServer = { exports: {} };
let server;

test.beforeAll(async () => {
  const resolveDir = import.meta.dirname;
  const { outputFiles } = await build({
    stdin: { contents: CLIENT, resolveDir },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: '/',
    write: false,
    conditions: ['source'],
    jsx: 'automatic',
    loader: { '.css': 'text' },
  });
  for (const { path, text } of outputFiles) files.set(path, text);
  const script = await bundle('development', { stdin: { contents: SERVER, resolveDir }, platform: 'node' });
  new Function('module', 'require', script)(onServer, createRequire(import.meta.url));
  server = await startServer(({ url }, response) => {
    const [path] = url.split('?');
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(files.has(path) ? 200 : 204, { 'content-type': type }).end(files.get(path));
  });
});
test.afterAll(() => server.stop());

async function open(page, { props = {}, above = 0, slot = '', hydrates = false }) {
  const path = `/${files.size}`;
  files.set(
    path,
    `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
    <div style="height:${above}px"></div>
    <div id="slot" style="${slot}" data-props='${JSON.stringify(props)}'>${hydrates ? onServer.exports.render(props) : ''}</div>
    <footer>Below</footer><script type="module" src="/stdin.js"></script>`,
  );
  await page.goto(server.origin + path);
}

const placeholder = (page) => page.locator('[data-snake-placeholder]');

test('the game is fetched only when it comes near', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('Loaded') && fetched.push(request));
  await open(page, { above: 3000 });
  await expect(placeholder(page)).toBeAttached();
  await page.evaluate(layoutShifts);
  expect(fetched).toEqual([]);
  await page.evaluate(() => scrollTo(0, 3000 - innerHeight - 100));
  await expectStatus(page, 'ready');
});

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
for (const [name, host, device] of [
  ['bare', {}],
  ['from a server', { hydrates: true, props: { preset: { rules: { width: 40, height: 25 } } } }],
  ['tall, in a low box', { props: { rules: { width: 10, height: 40 } }, slot: 'height:300px' }],
  ['sized, and centred', { props: { style: { width: 400 } }, slot: 'display:flex;justify-content:center' }],
  ['on a phone', { hydrates: true }, PHONE],
]) {
  test(`it holds its room: ${name}`, async ({ browser }) => {
    const page = await browser.newPage(device);
    const complaints = collectComplaints(page);
    const request = new Promise((resolve) => page.route(GAME_FILE, resolve));
    await open(page, host);
    const held = await request;
    const room = await placeholder(page).boundingBox();
    const shiftsBefore = host.hydrates ? [] : await page.evaluate(layoutShifts);
    await held.continue();
    await expectStatus(page, 'ready');
    expect(await game(page).boundingBox()).toEqual(room);
    expect(await page.evaluate(layoutShifts)).toEqual(shiftsBefore);
    expect(complaints).toEqual([]);
    await page.close();
  });
}

test('a failed fetch reaches onError and offers a retry, which works', async ({ page }) => {
  await page.route(GAME_FILE, (route) => route.abort(), { times: 2 });
  await open(page, {});
  await part(page, 'retry').click();
  await expect.poll(() => page.evaluate(() => window.errors.length)).toBe(2);
  await part(page, 'retry').click();
  await expectStatus(page, 'ready');
});

test('a call on the ref fetches the game, and is made when it has come', async ({ page }) => {
  await open(page, { above: 3000, props: { turnBased: true } });
  await expect(placeholder(page)).toBeAttached();
  await page.evaluate(() => ['up', 'left'].forEach((direction) => window.ref.current.turn(direction)));
  await expect(game(page)).toBeAttached();
  expect(await page.evaluate(() => window.ref.current.snapshot().tick)).toBe(2);
});
