import { launch } from 'puppeteer-core';
import { GOLDEN } from '../../packages/core/src/replay/testing/golden';
import { findBrowser } from '../browsers';
import { expect, STEPWISE, test } from './testing/fixtures';

const REPLAYS = GOLDEN.map(({ replay }) => replay);
/** The engine's own tests hold Node to the same outcomes. */
const OUTCOMES = GOLDEN.map(({ outcome }) => outcome);
const playAll = (replays: string[]) => replays.map((replay) => kit.outcomeOf(replay));

test('Chromium plays the golden replays as Node does', async ({ page, open }) => {
  await open();
  expect(await page.evaluate(playAll, REPLAYS)).toEqual(OUTCOMES);
});

test('Firefox hydrates in place, plays, and plays the golden replays as Node does', async ({ site }) => {
  test.slow();
  const browser = await launch({ browser: 'firefox', executablePath: findBrowser('firefox') });
  try {
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(`${error}`));
    page.on('console', (line) => /warn|error/.test(line.type()) && complaints.push(line.text()));
    await page.setViewport({ width: 1000, height: 800 });
    const body = `<div id="slot">${site.renderOnServer(STEPWISE)}</div>`;
    await page.goto(site.publish({ body, css: '#slot{display:flex}' }));
    const size = () => page.$eval('[data-snake-game]', (root) => [root.clientWidth, root.clientHeight]);
    expect(await size()).toEqual([640, 617]);

    await page.evaluate((props) => kit.hydrate(props), STEPWISE);
    await (await page.waitForSelector('[data-part=start]'))!.click();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('a');
    expect(await page.evaluate(() => kit.game.snapshot())).toMatchObject({
      tick: 2,
      snakes: [{ direction: 'left' }],
    });
    expect(await size()).toEqual([640, 617]);
    expect(await page.evaluate(playAll, REPLAYS)).toEqual(OUTCOMES);
    expect(complaints).toEqual([]);
  } finally {
    await browser.close();
  }
});
