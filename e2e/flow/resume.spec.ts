import type { Page } from '@playwright/test';
import { ENDLESS, expect, expectStatus, part, press, test, ticks } from '../guest/testing/fixtures';

const PROPS = { ...ENDLESS, storageKey: 'snake', autoFocus: true };

async function playSomeMoves(page: Page): Promise<void> {
  const before = await ticks(page);
  await press(page, 'Space', 'ArrowRight');
  await page.waitForFunction((tick) => kit.game.snapshot().tick > tick + 2, before);
}

async function showAt(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await page.evaluate((props) => kit.show(props), PROPS);
  return page;
}

test('a running game survives a reload, on the move where it stopped', async ({ page, open }) => {
  await open(PROPS);
  await playSomeMoves(page);
  await page.evaluate(() =>
    addEventListener('pagehide', () => sessionStorage.setItem('last', JSON.stringify(kit.game.snapshot()))),
  );
  await page.reload();
  await page.evaluate((props) => kit.show(props), PROPS);
  await expectStatus(page, 'paused');
  const [last, shown] = await page.evaluate(() => [sessionStorage.last, JSON.stringify(kit.game.snapshot())]);
  expect(shown).toBe(last);
  await playSomeMoves(page);
});

test('it survives a closed tab, and goes on in one tab only', async ({ page, context, open }) => {
  await open(PROPS);
  const url = page.url();
  const watcher = await showAt(await context.newPage(), url);
  await page.bringToFront();
  await playSomeMoves(page);
  await page.close({ runBeforeUnload: true });
  await expectStatus(watcher, 'paused');

  const player = await showAt(await context.newPage(), url);
  expect(await ticks(player)).toBe(await ticks(watcher));
  await playSomeMoves(player);
  await expect(part(watcher, 'notice')).toHaveText('The game went on in another tab.');
});
