import type { Page } from '@playwright/test';
import { drag, type Point, stroke } from '../fingers';
import {
  ENDLESS,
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

const scrollTop = (page: Page) => page.evaluate(() => scrollY);

const swipeUp = (page: Page, x: number, y: number) =>
  stroke(page, [x, y], [x, y - 30], [x, y - 60], [x, y - 90]);

/** Waits out the fling too, so that the next stroke finds the page at rest. */
async function expectSwipeToScroll(page: Page): Promise<void> {
  await page.evaluate(() => {
    const ended = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
    Object.assign(window, { ended });
  });
  await swipeUp(page, 30, 250);
  await page.evaluate('ended.then(() => {})');
  expect(await scrollTop(page)).toBeGreaterThan(0);
}

test('a swipe scrolls the page before a game, and while it is paused', async ({ page, open }) => {
  await open(STEPWISE, LONG_PAGE);
  await expectSwipeToScroll(page);
  await expectStatus(page, 'ready');
  await start(page);
  await page.evaluate(() => kit.game.pause());
  await expectSwipeToScroll(page);
  await expectStatus(page, 'paused');
});

test("a bot's game lets the page scroll", async ({ page, open }) => {
  await open(undefined, LONG_PAGE);
  await page.evaluate((props) => kit.show({ ...props, bot: () => undefined, autoStart: true }), ENDLESS);
  await expectStatus(page, 'playing');
  await expectSwipeToScroll(page);
});

test('with autoStart, a swipe starts the game, wherever on the board it begins', async ({ page, open }) => {
  await open({ ...STEPWISE, autoStart: true }, LONG_PAGE);
  for (const x of [30, 187]) {
    await swipeUp(page, x, 210);
    await expectStatus(page, 'playing');
    expect([await heading(page), await scrollTop(page)]).toEqual(['up', 0]);
    await page.evaluate(() => kit.game.quit());
  }
});

test('during play, a swipe beside the board steers, and one off the game does nothing', async ({
  page,
  open,
}) => {
  await open({ turnBased: true, rules: { width: 8, height: 30 }, style: { width: 300 } }, LONG_PAGE);
  await start(page);
  expect((await part(page, 'board').boundingBox())!.x).toBeGreaterThan(60);
  await swipeUp(page, 30, 300);
  expect(await heading(page)).toBe('up');
  await stroke(page, [200, 20], [160, 20], [120, 20]);
  expect(await heading(page)).toBe('left');
  await swipeUp(page, 350, 400);
  expect([await ticks(page), await scrollTop(page)]).toEqual([2, 0]);
});

test('the page stays still for a moment after a crash, and then scrolls again', async ({ page, open }) => {
  await open({ turnBased: true }, LONG_PAGE);
  await start(page);
  // The moment lasts until the test lets its timer run, however slow the machine is.
  const release = await page.evaluateHandle(() => {
    const realTimeout = setTimeout;
    const waiting: Parameters<typeof setTimeout>[] = [];
    Object.assign(window, { setTimeout: (...timer: Parameters<typeof setTimeout>) => -waiting.push(timer) });
    while (kit.game.snapshot().status === 'playing') kit.game.turn('up');
    Object.assign(window, { setTimeout: realTimeout });
    return () => waiting.forEach((timer) => realTimeout(...timer));
  });
  await expectStatus(page, 'over');
  await swipeUp(page, 30, 250);
  await swipeUp(page, 187, 250);
  await swipeUp(page, 187, 620);
  expect(await scrollTop(page)).toBe(0);
  await expectStatus(page, 'over');

  await release.evaluate((run) => run());
  await expect(part(page, 'root')).toHaveCSS('touch-action', 'auto');
  await expectSwipeToScroll(page);
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width} px, Play and Resume bring the whole game into view`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    await open(STEPWISE, { css: 'html{scroll-behavior:smooth} #slot{padding:1000px 0}' });
    for (const top of [1100, 1300 - viewport.height]) {
      await page.evaluate((given) => scrollTo({ top: given, behavior: 'instant' }), top);
      const button = (await part(page, 'start').boundingBox())!;
      await page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
      await expectStatus(page, 'playing');
      await page.evaluate(() => kit.frames(10));
      const { y, height } = (await part(page, 'root').boundingBox())!;
      expect(y).toBeGreaterThan(-1);
      expect(y + height).toBeLessThan(viewport.height + 1);
      await page.evaluate(() => kit.game.pause());
    }
  });
}

test('two people each steer by a pad of their own, or by swiping on their side', async ({ page, open }) => {
  const headings = async () => [await heading(page, 0), await heading(page, 1)];
  const key = (player: string, name: string) =>
    page.getByRole('group', { name: player }).getByRole('button', { name, exact: true });
  await open({ turnBased: true, rules: { players: 2 } });
  await start(page);
  await key('Player 1', 'up').tap();
  await key('Player 2', 'down').tap();
  expect(await headings()).toEqual(['up', 'down']);
  const apart = (gap: number): Point[] => [-gap, gap].map((side) => [187 + side, 200]);
  await drag(page, apart(40), apart(80), apart(120));
  expect(await headings()).toEqual(['left', 'right']);
});

test('an iPad, where a swipe down leaves full screen, is not offered it', async ({ page, open }) => {
  await open({});
  await expect(part(page, 'fullscreen')).toBeVisible();
  await open({}, { script: (kit) => kit.replace('-webkit-touch-callout', 'user-select') });
  await expect(part(page, 'sound')).toBeVisible();
  await expect(part(page, 'fullscreen')).toBeHidden();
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
