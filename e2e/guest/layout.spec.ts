import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ENDLESS, expect, expectStatus, part, start, test, ticks } from './testing/fixtures';
import { showStatus, STATUSES } from './testing/screens';

test.use({ viewport: { width: 1000, height: 800 }, contextOptions: { reducedMotion: 'reduce' } });

const box = async (page: Page, name: string) => (await part(page, name).boundingBox())!;

/** The game's size, once its board is known to have square cells and to lie inside it. */
async function fittedSize(page: Page, ratio = 18 / 16): Promise<number[]> {
  const root = await box(page, 'root');
  const board = await box(page, 'board');
  expect(Math.abs(board.width / ratio - board.height)).toBeLessThan(1);
  expect(board.x + board.width).toBeLessThan(root.x + root.width);
  expect(board.y + board.height).toBeLessThan(root.y + root.height);
  expect(Math.max(board.width / root.width, board.height / root.height)).toBeGreaterThan(0.6);
  return [Math.round(root.width), Math.round(root.height)];
}

const slot = (style: string) => `<div id="slot" style="${style}"></div>`;

test("takes the host's size from a style, a class or a layered class", async ({ page, open }) => {
  const css = `@layer base,utilities; .plain{width:900px;height:300px}
    @layer utilities{.layered{width:300px;height:700px}}`;
  await open({ style: { width: 800, height: 500 } }, { css });
  expect(await fittedSize(page)).toEqual([800, 500]);
  await page.evaluate(() => kit.show({ className: 'plain' }));
  expect(await fittedSize(page)).toEqual([900, 300]);
  await page.evaluate(() => kit.show({ className: 'layered' }));
  expect(await fittedSize(page)).toEqual([300, 700]);
});

test('every screen fits in 240 px', async ({ page, open }) => {
  await open(undefined, { body: slot('width:240px') });
  const { wormy, zhHans } = await page.evaluate(() => ({
    wormy: kit.presets.wormy,
    zhHans: kit.locales.zhHans,
  }));
  const crowds = [2, 4].map((players) => ({ rules: { players, lives: 3, timeLimit: 120 } }));
  for (const props of [{ preset: wormy }, { locale: zhHans, autoStart: true }, ...crowds]) {
    for (const status of STATUSES.filter((each) => !('rules' in props) || each !== 'won')) {
      await showStatus(page, status, props);
      const overflowing = await page
        .locator('.sk-card,.sk-hud,.sk-stats')
        .evaluateAll((all) =>
          all
            .filter(
              (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2,
            )
            .map((each) => each.className),
        );
      expect.soft(overflowing, `${status} with ${Object.keys(props)}`).toEqual([]);
    }
  }
});

test('a board with no screens gets a box of its own shape', async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    const props = { rules: { width: 53, height: 7 }, style: { width: '100%' } };
    kit.render(kit.h(kit.SnakeRoot, props, kit.h(kit.SnakeBoard)));
  });
  expect(await fittedSize(page, 53 / 7)).toEqual([1000, 146]);
  expect((await box(page, 'board')).width).toBeCloseTo(984, 0);
  await page.evaluate(() => kit.show({ rules: { width: 53, height: 7 }, hide: ['hud', 'screens', 'frame'] }));
  const [root, board] = [await box(page, 'root'), await box(page, 'board')];
  expect([root.width - board.width, root.height - board.height].map(Math.round)).toEqual([0, 0]);
});

test('is redrawn sharp when shown, resized or moved to another density, and plays on', async ({
  page,
  open,
}) => {
  const blur = () =>
    page
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) =>
        Math.abs(canvas.width / canvas.clientWidth / devicePixelRatio - 1),
      );
  await open(ENDLESS, { body: slot('display:none') });
  await page.locator('#slot').evaluate((element) => (element.style.display = ''));
  await expect.poll(blur).toBeLessThan(0.05);
  await start(page);
  const device = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [360, 700, 3],
    [700, 360, 2],
  ] as const) {
    await device.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await expect.poll(() => page.evaluate('devicePixelRatio')).toBe(deviceScaleFactor);
    await expect.poll(blur).toBeLessThan(0.05);
  }
  await expect.poll(() => ticks(page)).toBeGreaterThan(await ticks(page));
});

test('is redrawn when a lost canvas context comes back', async ({ page, open }) => {
  await open({});
  const painted = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });
  await expect.poll(painted).toBe(true);
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('2d')!.reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await expect.poll(painted).toBe(true);
});

test('fills the screen and comes back, in mid-game', async ({ page, open }) => {
  await open(ENDLESS, { body: slot('width:240px') });
  await start(page);
  await part(page, 'fullscreen').click();
  await expect.poll(async () => (await box(page, 'root')).width).toBe(1000);
  expect(await fittedSize(page)).toEqual([1000, 800]);
  await part(page, 'fullscreen').click();
  await expect.poll(async () => (await box(page, 'root')).width).toBe(240);
  await expectStatus(page, 'playing');
  await expect(part(page, 'board')).toBeFocused();
});

test('hydrates without moving the page', async ({ page, open, site }) => {
  const cases = [
    ['', {}],
    ['width:300px', { rules: { width: 40, height: 10 } }],
    ['', { rules: { width: 10, height: 30 } }],
    ['', { style: { width: '100%' } }],
    ['width:320px', { rules: { winScore: 20 } }],
    ['', { rules: { width: 53, height: 7 }, hide: ['hud', 'screens'] }],
    ['display:flex;justify-content:center', {}],
    ['display:grid;place-items:center;width:300px', {}],
    ['display:inline-block', {}],
  ] as const;
  for (const [style, props] of cases) {
    const body = `<div id="slot" style="${style}">${site.renderOnServer(props)}</div><button>After</button>`;
    await open(undefined, { body });
    const before = await page.getByRole('button').boundingBox();
    const stage = await box(page, 'stage');
    await page.evaluate((given) => kit.hydrate(given), props);
    await page.locator('canvas').waitFor();
    const after = await page.getByText('After').boundingBox();
    expect.soft((await box(page, 'stage')).y, style).toBeCloseTo(stage.y, 0);
    expect.soft(after!.x, style).toBeCloseTo(before!.x, 0);
    expect.soft((await box(page, 'root')).height, style).toBeGreaterThan(90);
    if (style !== 'display:inline-block') expect.soft(after!.y, style).toBeCloseTo(before!.y, 0);
  }
});

test('with the style sheet on the page, a width set by class holds before hydration too', async ({
  page,
  open,
  site,
}) => {
  const folder = new URL('../../packages/react-snake/src/styles/', import.meta.url);
  const sheets = readdirSync(folder)
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const props = { className: 'wide', rules: { width: 30, height: 20 } };
  const body = `<div id="slot">${site.renderOnServer(props)}</div>`;
  await open(undefined, { body, css: `${sheets.join('')}.wide{width:900px}` });
  const before = await box(page, 'root');
  await page.evaluate((given) => kit.hydrate(given), props);
  await part(page, 'start').waitFor();
  expect(await box(page, 'root')).toEqual(before);
});
