import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { preview } from 'vite';
import { ROOT, run } from './apps';

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 1440, height: 900 } });

let server, scratch, faults;

// Serves the Storybook of the built site in `SITE_DIST`, or else a fresh one, from a sub-path.
test.beforeAll(async () => {
  test.setTimeout(300_000);
  if (!process.env.SITE_DIST) {
    scratch = mkdtempSync(join(tmpdir(), 'snakekit-storybook-'));
    await run(`pnpm exec storybook build --quiet --output-dir "${scratch}"`, ROOT);
  }
  server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/where/storybook/',
    build: { outDir: scratch ?? resolve(ROOT, process.env.SITE_DIST, 'storybook') },
    preview: { host: '127.0.0.1', port: 0 },
  });
});

test.afterAll(async () => {
  await server.close();
  if (scratch) rmSync(scratch, { recursive: true });
});

test.afterEach(() => expect(faults).toEqual([]));

async function open(page, path = '') {
  const [home] = server.resolvedUrls.local;
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  await page.goto(path ? `${home}?path=/${path}` : home);
  return page.frameLocator('#storybook-preview-iframe');
}

test('Storybook opens on the introduction, whose links lead to stories', async ({ page }) => {
  const frame = await open(page);
  await expect(frame.locator('.hero canvas')).toBeVisible();
  await expect(frame.getByRole('navigation', { name: 'Jobs' }).getByRole('link')).toHaveCount(8);
  await frame.getByRole('link', { name: /^A 404 page/ }).click();
  await expect(frame.getByRole('heading', { name: 'A snake ate this page' })).toBeVisible();
});

test('the table of props is made from the doc comments', async ({ page }) => {
  const frame = await open(page, 'docs/the-game-snakegame--overview');
  const row = frame.getByRole('row', { name: /^dpad/ });
  await expect(row).toContainText('D-pad');
  await row.getByText('always', { exact: true }).last().click();
  await expect(frame.locator('[data-part=dpad]')).toBeVisible();
  await expect(frame.locator('pre.prismjs').first()).toContainText('dpad="always"');
});

test('the toolbar and the controls change both the game and its code', async ({ page }) => {
  const frame = await open(page, 'story/the-game-snakegame--default');
  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('select#control-preset').selectOption('rush');
  await expect(frame.locator('[data-part=caption]')).toHaveText('Rush');
  await page.getByRole('button', { name: /language/ }).click();
  await page.getByRole('listbox').getByRole('option', { name: '繁體中文' }).click();
  await expect(frame.locator('[data-snake-game]')).toHaveAttribute('lang', 'zh-Hant');
  await page.getByRole('button', { name: /theme of the games/ }).click();
  await page.getByRole('listbox').getByRole('option', { name: 'neon' }).click();

  await page.getByRole('tab', { name: 'Code' }).click();
  const code = page.getByRole('tabpanel').locator('pre').first();
  await expect(code).toContainText("import { rush } from '@snakekit/react-snake/presets';");
  await expect(code).toContainText(/theme=\{neon\}\s+locale=\{zhHant\}/);
});

async function controls(page, path) {
  const frame = await open(page, `story/${path}`);
  await page.getByRole('tab', { name: 'Controls' }).click();
  return frame;
}

/** Types JSON into the control of an object. */
async function setJson(page, prop, json) {
  const field = page.locator(`textarea#control-${prop}`);
  if (!(await field.isVisible()))
    await page
      .getByRole('row', { name: new RegExp(`^${prop}`) })
      .getByRole('switch')
      .click();
  await field.fill(json);
  await field.blur();
}

test('a bad value in a control gives a message, and mending it gives the game back', async ({ page }) => {
  const frame = await controls(page, 'the-game-props--preset');
  const root = frame.locator('[data-snake-game]');
  await setJson(page, 'rules', '{ "width": -3 }');
  await expect(frame.getByRole('alert')).toContainText('rules.width must be');
  await page.locator('select#control-preset').selectOption('paper');
  await setJson(page, 'rules', '{ "width": 30 }');
  await expect(root).toHaveAttribute('data-status', 'ready');
  await expect(frame.locator('.sb-errordisplay')).toBeHidden();
});

test('a value that React itself refuses gives a message too', async ({ page }) => {
  const frame = await controls(page, 'parts-snakehud--full');
  await setJson(page, 'style', '"red"');
  await expect(frame.getByRole('alert')).toContainText('style must be an object');
  await setJson(page, 'style', '{}');
  await expect(frame.locator('[data-part=lives]')).toHaveText('3');
});

test('a control acts on a game of bots that is under way', async ({ page }) => {
  const frame = await controls(page, 'the-game-props--bot');
  await expect(frame.locator('[data-snake-game]')).toHaveAttribute('data-status', 'playing');
  await page.locator('select#control-bot').selectOption('four bots');
  await expect(frame.locator('[data-part=hud] [data-seat]')).toHaveCount(4);
});

test("the autopilot's speed changes in mid-game", async ({ page }) => {
  const frame = await controls(page, 'ways-to-play-bots--autopilot&args=speed:1');
  const root = frame.locator('[data-snake-game]');
  await expect(root).toHaveAttribute('data-status', 'playing');
  await root.evaluate((element) => (element.id = 'same'));
  await page.locator('input#control-speed').fill('1000');
  await expect(frame.locator('#same [data-part=score]')).toHaveText(/^\d{2,}$/);
});

test("a recipe's controls change its code, and its link stays in Storybook", async ({ page }) => {
  const frame = await controls(page, 'recipes--not-found-page');
  await page.locator('#control-heading').fill('Lost?');
  await expect(frame.getByRole('heading', { name: 'Lost?' })).toBeVisible();
  await frame.getByRole('link', { name: 'Back to the home page' }).click();
  await expect(frame.getByText('In your app, this link goes to')).toBeVisible();
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.getByRole('tabpanel').locator('pre').first()).toContainText("heading = 'Lost?'");
});

/** Resolves with how the story's first render, play function included, ended. */
const outcomeOf = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) =>
        window.__STORYBOOK_ADDONS_CHANNEL__.on(
          'storyRenderPhaseChanged',
          ({ newPhase }) => ['played', 'errored'].includes(newPhase) && resolve(newPhase),
        ),
      ),
  );

test('while a play function runs, the Code panel has the recipe, and a control ends it with no failure', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // The story's export takes 8 s, and its play function waits for that. Here it never ends.
  await page.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (run, delay, ...rest) => delay !== 8000 && real(run, delay, ...rest);
  });
  const frame = await open(page, 'story/recipes--waiting');
  await expect(frame.getByText('Exporting…')).toBeVisible();
  const outcome = outcomeOf(page);
  await expect(page.getByRole('tabpanel').locator('pre').first()).toContainText(
    'export function WaitingScreen',
  );
  await page.getByRole('tabpanel').getByRole('button', { name: 'Copy' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^import \{ SnakeGame \}/);

  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('input#control-seconds').fill('60');
  await expect(frame.getByText('An export takes 60 s.')).toBeVisible();
  expect(await outcome).toBe('played');
});

test('the overview has the 404 page, which leaves the arrows alone, and follows a dark browser', async ({
  page,
}) => {
  const frame = await open(page, 'docs/recipes--overview');
  const game = frame.locator('main', { hasText: 'A snake ate this page' }).locator('[data-snake-game]');
  await expect(game).toBeVisible();
  await frame.getByRole('heading', { name: 'Recipes' }).click();
  await page.keyboard.press('ArrowUp');
  await expect(game).toHaveAttribute('data-status', 'ready');

  await expect(frame.locator('.sbdocs-wrapper')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(frame.locator('.sbdocs-wrapper')).toHaveCSS('background-color', 'rgb(23, 28, 33)');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 22, 26)');
});
