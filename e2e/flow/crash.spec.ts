import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findQuickChromium } from '../browsers';
import { ENDLESS, expect, expectStatus, start, test, ticks } from '../guest/testing/fixtures';

const PROPS = { ...ENDLESS, storageKey: 'snake' };
const FIVE_SECONDS = 5 * PROPS.rules.speed;

test('a browser whose process is killed loses at most five seconds, also after a resume', async ({
  site,
}) => {
  const profile = mkdtempSync(join(tmpdir(), 'snakekit-profile-'));
  const url = site.publish();

  async function launch() {
    const context = await chromium.launchPersistentContext(profile, { executablePath: findQuickChromium() });
    const page = await context.newPage();
    await page.goto(url);
    await page.evaluate((props) => kit.show(props), PROPS);
    return { context, page };
  }

  const { context, page } = await launch();
  const playTo = (move: number) => page.waitForFunction((tick) => kit.game.snapshot().tick > tick, move);
  await start(page);
  await playTo(5);
  await page.reload();
  await page.evaluate((props) => kit.show(props), PROPS);
  await start(page);
  // By now Chromium has put `localStorage` on the disk once, and will not again for a minute.
  await playTo(2.2 * FIVE_SECONDS);
  const devtools = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  const reached = await ticks(page);
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closed;

  const after = await launch();
  try {
    await expect.poll(() => ticks(after.page)).toBeGreaterThanOrEqual(reached - FIVE_SECONDS);
    await expectStatus(after.page, 'paused');
  } finally {
    await after.context.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
});

test('what a host removes from the storage stays removed', async ({ page, open }) => {
  await open({ ...PROPS, turnBased: true });
  await page.evaluate(() => {
    kit.game.turn('up');
    kit.game.pause();
    localStorage.clear();
  });
  await page.reload();
  await page.evaluate((props) => kit.show(props), PROPS);
  const journal = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open('snakekit');
      opening.onsuccess = () => {
        const reading = opening.result.transaction('journal').objectStore('journal').get('snake');
        reading.onsuccess = () => resolve(reading.result);
      };
    });
  await expect.poll(() => page.evaluate(journal)).toBeUndefined();
  await expectStatus(page, 'ready');
});

test('two tabs that write at the same instant lose nothing', async ({ page, context, open }) => {
  await open();
  const other = await context.newPage();
  await other.goto(page.url());
  const ROUNDS = 10;
  const scoreAt = ([time, width]: number[]) => {
    const rules = { width: width!, start: { head: { x: 2, y: 2 } }, foodAt: [{ x: 3, y: 2 }], winScore: 1 };
    kit.show({ storageKey: 'snake', turnBased: true, rules });
    kit.game.restart();
    while (Date.now() < time!);
    kit.game.turn('right');
  };
  for (let round = 0; round < ROUNDS; round++) {
    const time = Date.now() + 100;
    await Promise.all(
      [page, other].map((tab, index) => tab.evaluate(scoreAt, [time, 10 + 2 * round + index])),
    );
  }
  await expect
    .poll(() => page.evaluate(() => Object.keys(JSON.parse(localStorage.snake).best).length))
    .toBe(2 * ROUNDS);
});
