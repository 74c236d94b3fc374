// Real drags from a grid of points on each page. `TOUCH_GRID` sets the number of points each way.
import type { Page } from '@playwright/test';
import { gridOver, type Point, stroke } from '../fingers';
import { button, CIRCUIT, expect, expectStatus, game, part, test } from './fixtures';

const GRID = Number(process.env.TOUCH_GRID ?? 2);
const DRAG_PX = 45;
const SCREENS = { upright: { width: 390, height: 844 }, 'on its side': { width: 844, height: 390 } };

const LEVEL = 'level=24x20-24w2orof451o';
const IDLE = [
  'play',
  'play?v=1&daily=2027-01-02',
  'journey',
  'journey?map',
  'build',
  'edit',
  'watch',
  'watch?v=1&replay=s1r2-q04ixORhEuag48ddjtdrzgEz6gDr7bEgP3kIirm8GpNLcQ01at5gv',
];
/** Each starts a game that no swipe ends. */
const PLAYING = {
  Play: CIRCUIT.replace('wrap', 'peaceful'),
  Journey: `./#/journey?v=1&goal=survive-999&modes=peaceful&${LEVEL}`,
  Build: './#/build?v=1&rules.modes=peaceful',
  Edit: `./#/edit?v=1&modes=peaceful&${LEVEL}`,
};

const pointsOn = (page: Page): Point[] => gridOver({ x: 0, y: 0, ...page.viewportSize()! }, GRID);

const swipeUp = (page: Page, [x, y]: Point): Promise<void> =>
  stroke(page, [x, y], [x, y - DRAG_PX / 2], [x, y - DRAG_PX], [x, y - DRAG_PX]);

/** How far the page and all its boxes are scrolled. */
const scrolled = (page: Page): Promise<number> =>
  page.evaluate(() => [...document.querySelectorAll('*')].reduce((sum, box) => sum + box.scrollTop, 0));

/** Scrolls everything to the top, and says whether a drag from this point has anything to scroll. */
const rewind = (page: Page, point: Point): Promise<boolean> =>
  page.evaluate(([x, y]) => {
    for (const box of document.querySelectorAll('*')) box.scrollTop = 0;
    // On the editor's grid, a finger draws.
    return (
      document.documentElement.scrollHeight > innerHeight &&
      !document.elementFromPoint(x, y)!.closest('[role=grid]')
    );
  }, point);

for (const [name, viewport] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ viewport, isMobile: true, hasTouch: true, reducedMotion: 'reduce' });

    test('outside a game, a drag scrolls and starts nothing', async ({ page }) => {
      for (const address of IDLE) {
        await page.goto(`./#/${address}`);
        await expect(page.locator(`nav [aria-current][href="#/${address.split('?')[0]}"]`)).toBeVisible();
        await expect(page.locator('.loading')).toHaveCount(0);
        if (address.endsWith('map')) await part(page, 'to-map').tap();
        for (const point of pointsOn(page)) {
          const mayScroll = await rewind(page, point);
          await swipeUp(page, point);
          const where = `${address} from ${point}`;
          if (mayScroll) await expect.poll(() => scrolled(page), where).toBeGreaterThan(0);
          await expect(game(page).and(page.locator('[data-status=playing]')), where).toHaveCount(0);
        }
      }
    });

    test('during a game, a swipe leaves the page still', async ({ page }) => {
      for (const [title, address] of Object.entries(PLAYING)) {
        await page.goto(address);
        if (title === 'Edit') await button(page, 'Try it').tap();
        await part(page, title === 'Edit' ? 'board' : 'start').tap();
        await expectStatus(page, 'playing');
        const before = await scrolled(page);
        for (const point of pointsOn(page)) {
          await swipeUp(page, point);
          expect(await scrolled(page), `${title} from ${point}`).toBe(before);
        }
        await expectStatus(page, 'playing');
      }
    });
  });
}
