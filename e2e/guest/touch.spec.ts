import type { Page } from '@playwright/test';
import {
  expect,
  expectStatus,
  heading,
  LONG_PAGE,
  part,
  start,
  STEPWISE,
  test,
  ticks,
} from './testing/fixtures';

test.use({ viewport: { width: 375, height: 640 }, hasTouch: true, isMobile: true });

type Point = [number, number];

/** Drags real fingers: each step gives the place of every finger. */
async function drag(page: Page, ...steps: Point[][]): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await page.evaluate(() => kit.frames(3));
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await device.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
    await page.evaluate(() => kit.frames(1));
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const stroke = (page: Page, ...points: Point[]) => drag(page, ...points.map((point) => [point]));

test('one stroke makes several turns, and the page neither scrolls nor zooms', async ({ page, open }) => {
  await open(STEPWISE, LONG_PAGE);
  // Not by a tap, which Playwright may precede with a scroll that moves the board from under the stroke.
  await start(page);
  await stroke(page, [250, 300], [250, 260], [250, 200], [200, 200], [150, 200], [150, 250]);
  expect([await ticks(page), await heading(page)]).toEqual([3, 'down']);
  const spread = (gap: number): Point[] => [-gap, gap].map((side) => [180 + side, 200]);
  await drag(page, spread(20), spread(60), spread(120));
  expect(await page.evaluate(() => [scrollY, visualViewport!.scale])).toEqual([0, 1]);
});

test('a swipe scrolls the page when nobody plays', async ({ page, open }) => {
  await open({ autoStart: true }, LONG_PAGE);
  await stroke(page, [30, 250], [30, 200], [30, 150], [30, 100]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectStatus(page, 'ready');
});

test('the D-pad steers once a tap, with targets of 44 px, upright and sideways', async ({ page, open }) => {
  await open(STEPWISE);
  await start(page);
  for (const viewport of [
    { width: 240, height: 480 },
    { width: 667, height: 340 },
  ]) {
    await page.setViewportSize(viewport);
    const before = await ticks(page);
    for (const direction of ['up', 'left', 'down', 'right']) {
      const key = page.getByRole('button', { name: direction, exact: true });
      const { width, height } = (await key.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await key.tap();
      expect(await heading(page)).toBe(direction);
    }
    expect(await ticks(page)).toBe(before + 4);
    expect((await part(page, 'root').boundingBox())!.height).toBeLessThanOrEqual(viewport.height);
  }
});

test('a tap on the pause button pauses, and another resumes', async ({ page, open }) => {
  await open(STEPWISE);
  await part(page, 'start').tap();
  await part(page, 'pause').tap();
  await expectStatus(page, 'paused');
  await part(page, 'pause').tap();
  await expectStatus(page, 'playing');
});

test('sideways, the D-pad goes beside the board, or below it in a narrow column', async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await open();
  for (const width of [undefined, 240]) {
    await page.evaluate((style) => kit.show({ style }), { width });
    const board = (await part(page, 'board').boundingBox())!;
    const dpad = (await part(page, 'dpad').boundingBox())!;
    expect(board.width).toBeGreaterThan(width ? 160 : 300);
    expect(width ? dpad.y - board.y - board.height : dpad.x - board.x - board.width).toBeGreaterThan(0);
    expect(dpad.y + dpad.height).toBeLessThanOrEqual(340);
  }
});
