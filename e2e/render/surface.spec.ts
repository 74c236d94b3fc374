import { expect, type Page, test } from '@playwright/test';
import { loadHarness } from './page';

const RULES = { width: 10, height: 10, start: { head: { x: 5, y: 5 }, length: 5 }, foodAt: [{ x: 8, y: 2 }] };

const mount = (page: Page, rules: object = RULES, size = 400) =>
  page.evaluate(
    async (setup) => {
      window.harness.mount(setup);
      // The first picture comes with the first frame.
      await window.harness.painted();
    },
    { rules, size },
  );

const colors = (page: Page) =>
  page.evaluate(() => {
    const at = (x: number, y: number) =>
      window.harness.colorAt(document.querySelector('canvas')!, x / 10, y / 10);
    return { field: at(1.5, 0.5), body: at(3, 5.5), food: at(8.5, 2.6) };
  });

const backingWidth = (page: Page) => page.evaluate(() => document.querySelector('canvas')!.width);

const style = (page: Page, selector: string, css: string) =>
  page.locator(selector).evaluate((element, css) => void (element.style.cssText += css), css);

test.beforeEach(({ page }) => loadHarness(page));

test('the canvas follows the brand variables of an ancestor, and the host hears nothing of it', async ({
  page,
}) => {
  await mount(page);
  const heard = await page.evaluateHandle(() => {
    const types: string[] = [];
    for (const phase of ['run', 'start', 'end'])
      document.addEventListener(`transition${phase}`, ({ type }) => types.push(type));
    return types;
  });
  await style(
    page,
    'body',
    '--snake-field: rgb(1 2 3); --snake-body: hsl(0 100% 50%); --snake-food: oklch(1 0 0)',
  );
  await expect
    .poll(() => colors(page))
    .toEqual({ field: [1, 2, 3], body: [255, 0, 0], food: [255, 255, 255] });
  expect(await heard.jsonValue()).toEqual([]);
});

test('the default look follows light and dark', async ({ page }) => {
  await mount(page);
  expect((await colors(page)).field[1]).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await colors(page)).field[1]).toBeLessThan(60);
});

test('forced colours reach the canvas', async ({ page }) => {
  await page.evaluate((rules) => window.harness.render({ rules }), RULES);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect.poll(() => colors(page)).toMatchObject({ field: [0, 0, 0], body: [255, 255, 255] });
});

test('a new theme recolours the canvas', async ({ page }) => {
  await page.evaluate((rules) => window.harness.render({ rules }), RULES);
  await expect.poll(async () => (await colors(page)).body[2]).toBeGreaterThan(200);
  await page.evaluate((rules) => window.harness.render({ rules, theme: { colors: { body: 'red' } } }), RULES);
  await expect.poll(() => colors(page)).toMatchObject({ body: [255, 0, 0] });
});

test('the canvas has a pixel for each of the screen, up to 4096', async ({ page }) => {
  await mount(page);
  expect(await backingWidth(page)).toBe(400);
  await style(page, 'canvas', 'width: 300px; height: 300px');
  await expect.poll(() => backingWidth(page)).toBe(300);
  await style(page, 'body', 'zoom: 1.5');
  await expect.poll(() => backingWidth(page)).toBe(450);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    width: 900,
    height: 700,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(() => backingWidth(page)).toBe(900);
  await style(page, 'canvas', 'width: 2000px');
  await expect.poll(() => backingWidth(page)).toBe(4096);
});

test("a zoom that, like Safari's, changes neither the density nor any box still gets its pixels", async ({
  page,
}) => {
  await page.evaluate(() => {
    const box = new DOMRect(0, 0, 400, 400);
    HTMLCanvasElement.prototype.getBoundingClientRect = () => box;
  });
  await mount(page);
  await style(page, 'body', 'zoom: 2');
  await expect.poll(() => backingWidth(page)).toBe(800);
});

test('a game that was mounted hidden is drawn once it is shown', async ({ page }) => {
  await style(page, 'body', 'display: none; --snake-body: red');
  await mount(page);
  await style(page, 'body', 'display: block');
  await expect.poll(() => backingWidth(page)).toBe(400);
  expect((await colors(page)).body).toEqual([255, 0, 0]);
});

test('a restored context is painted again', async ({ page }) => {
  await mount(page);
  const before = await colors(page);
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('2d')!.reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await colors(page)).toEqual(before);
});

test('a snake shows on a board whose cells are under a pixel', async ({ page }) => {
  await style(page, 'body', '--snake-field: white; --snake-body: black');
  await mount(page, { width: 1000, height: 1000, start: { head: { x: 500, y: 500 }, length: 9 } }, 300);
  const [red] = await page.evaluate(() =>
    window.harness.colorAt(document.querySelector('canvas')!, 0.4965, 0.5005),
  );
  expect(red).toBeLessThan(128);
});
