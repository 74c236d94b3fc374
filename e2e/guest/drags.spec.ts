// Real touch drags from a grid of points, on each screen. `DRAG_GRID=6` makes the grid finer.
import type { Page } from '@playwright/test';
import { gridOver, type Point, stroke } from '../fingers';
import { expect, expectStatus, part, press, start, STEPWISE, test } from './testing/fixtures';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const SIDE = Number(process.env.DRAG_GRID ?? 2);
const DISTANCE = 45;
const HOST = { css: 'body{height:3000px} #slot{padding-top:60px}' };

/** The sum of how far the page and all in it are scrolled. */
const scrolled = (page: Page) =>
  page.evaluate(() => [...document.querySelectorAll('*')].reduce((sum, each) => sum + each.scrollTop, 0));

/** Says whether anything scrolled. The finger's events are far apart in time, so nothing is flung. */
async function dragScrolls(page: Page, [x, y]: Point, way = -1): Promise<boolean> {
  const device = await page.context().newCDPSession(page);
  const before = await scrolled(page);
  const began = Date.now() / 1000 - 3;
  for (const [step, type] of (['touchStart', 'touchMove', 'touchMove', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x, y: y + (way * step * DISTANCE) / 2 }];
    await device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + step });
  }
  await page.evaluate(() => kit.frames(2));
  return (await scrolled(page)) !== before;
}

async function middleOf(page: Page, selector: string): Promise<Point[]> {
  const box = await page.locator(selector).first().boundingBox();
  return gridOver(box!, 1);
}

async function expectEveryDragToScroll(page: Page, status: string): Promise<void> {
  const rewind = () =>
    page.evaluate(() => {
      for (const each of document.querySelectorAll('*')) each.scrollTop = 0;
      scrollTo(0, 50);
      return kit.frames(2);
    });
  await expect(part(page, 'root')).toHaveCSS('touch-action', 'auto');
  await rewind();
  const points = [
    ...gridOver((await part(page, 'root').boundingBox())!, SIDE),
    ...(await middleOf(page, '.sk-start,[data-stage]')),
    ...(await middleOf(page, '[data-direction=up]:visible,[data-stage]')),
  ];
  for (const point of points) {
    expect(await dragScrolls(page, point), `${status}, from ${point}`).toBe(true);
    await expectStatus(page, status);
    await rewind();
  }
}

const showCampaign = (page: Page, props: object) =>
  page.evaluate((given) => {
    const stages = Array.from({ length: 40 }, (_, index) => ({
      id: `s${index}`,
      title: 'A stage',
      rules: { start: { head: { x: 2, y: 1 } }, foodAt: [{ x: 4, y: 1 }] },
      goal: { type: 'solve' as const, count: 1, moves: 9 },
    }));
    kit.render(kit.h(kit.campaign.SnakeCampaign, { stages, globalKeys: true, ...given }));
  }, props);

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test('on the screens of a game, a drag scrolls and starts nothing', async ({ page, open }) => {
      await open({ turnBased: true, globalKeys: true }, HOST);
      await expectEveryDragToScroll(page, 'ready');
      await press(page, 'ArrowUp', 'Escape');
      await expectEveryDragToScroll(page, 'paused');
      await press(page, 'Enter', ...Array<string>(12).fill('ArrowUp'));
      await expectEveryDragToScroll(page, 'over');
    });

    test('on the map and a stage, a drag scrolls, and neither starts a game nor moves the focus', async ({
      page,
      open,
    }) => {
      await open(undefined, HOST);
      await showCampaign(page, { unlocked: true, autoFocus: true });
      await expectEveryDragToScroll(page, 'ready');
      await expect(page.locator('[data-stage=s0]')).toBeFocused();
      await press(page, 'Enter');
      await expectEveryDragToScroll(page, 'ready');
      if (SIDE < 3) return;
      await press(page, 'ArrowRight', 'Escape');
      await expectEveryDragToScroll(page, 'paused');
      await press(page, 'Enter', 'ArrowRight');
      await expectEveryDragToScroll(page, 'won');
    });

    test('during play, no drag moves the page, from whatever control', async ({ page, open }) => {
      const controls = `<p><input type=radio><input type=checkbox><input type=range><input><textarea></textarea>
        <select><option>One</select><a href="#" ontouchmove="event.stopPropagation()">Link</a></p>`;
      const css = `${HOST.css} p{position:fixed;z-index:1;top:80px} p>*{width:40px}`;
      await open(STEPWISE, { css, body: `${controls}<div id="slot"></div>` });
      await start(page);
      const points = gridOver({ x: 0, y: 0, ...viewport }, SIDE);
      for (let nth = 1; nth <= 7; nth++) points.push(...(await middleOf(page, `p > :nth-child(${nth})`)));
      for (const point of points) {
        await start(page);
        await page.evaluate(() => kit.frames(2));
        expect(await dragScrolls(page, point), `from ${point}`).toBe(false);
      }
    });
  });
}

test("during play, a host's slider can still be dragged", async ({ page, open }) => {
  await open(STEPWISE, { body: '<input type=range value=0><div id="slot"></div>' });
  await start(page);
  const { x, y, width, height } = (await page.locator('input').boundingBox())!;
  await stroke(page, ...[0.05, 0.3, 0.6, 1].map((share): Point => [x + width * share, y + height / 2]));
  await expect(page.locator('input')).toHaveValue('100');
});
