// A returning visitor gets the new site.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, CIRCUIT, drawer, expect, expectStatus, link, part, test } from './fixtures';
import { earlierBuild, oldRelease } from './releases';

test.use({ serviceWorkers: 'allow' });

const NEW_LEVEL = './#/play?v=1&level=labyrinth';
const STAGE = './#/journey?v=1&name=Mine&goal=eat-1&level=9x8-27o2orof40o';
/** A game that is won by its score, in the third format. */
const REPLAY = './#/watch?v=1&replay=s3r2-q0mACtX-ceQo80SVCcZSaVZ-HzYsDon14e1pS5HU0fz1kbc';

async function install(page: Page, address = './'): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  return () => loads;
}

for (const [release, address, shown] of [
  ['0.1', STAGE, 'Someone made you a stage.'],
  ['0.2', REPLAY, 'A replay.'],
] as const) {
  test(`a visitor with the worker of ${release} opens a new link, and their other tab is left alone`, async ({
    page,
    context,
    site,
    dist,
  }, info) => {
    const old = oldRelease(release, info.outputPath('old'));
    site.deploy(old);
    await install(page, CIRCUIT);
    const oldLoads = countLoads(page);

    site.deploy(dist);
    const tab = await context.newPage();
    const loads = countLoads(tab);
    await tab.goto(address, { waitUntil: 'commit' });
    await expect(tab.getByRole('heading', { name: shown })).toBeVisible({ timeout: 40_000 });
    await expect(tab).toHaveURL(address);
    expect([loads(), oldLoads()]).toEqual([2, 0]);

    const script = readdirSync(join(old, 'assets')).find((name) => /^(Edit|Journey)-.*js$/.test(name));
    expect(await page.evaluate(async (path) => (await fetch(path)).ok, `assets/${script}`)).toBe(true);
    await page.reload();
    await expect(page.locator('html[data-scheme]')).toBeAttached();
  });
}

test.describe('from a release with this worker', () => {
  test.beforeEach(async ({ page, site, dist }, info) => {
    site.deploy(earlierBuild(dist, info.outputPath('earlier')));
    await install(page, CIRCUIT);
  });

  test('a new tab gets the new site at once, and an open one after one reload', async ({
    page,
    context,
    site,
    dist,
  }) => {
    site.deploy(dist);
    const tab = await context.newPage();
    const [tabLoads, loads] = [countLoads(tab), countLoads(page)];
    await tab.goto(NEW_LEVEL);
    await expect(drawer(tab, 'Level')).toContainText('Labyrinth');
    await link(page, 'Edit').click();
    await expect(page.getByRole('grid')).toBeVisible();
    expect([tabLoads(), loads()]).toEqual([1, 0]);

    await page.goto(NEW_LEVEL);
    await expect(drawer(page, 'Level')).toContainText('Labyrinth');
    expect(loads()).toBe(1);
  });

  test('no reload comes in mid-game, nor a second for the same link', async ({ page, site, dist }) => {
    const loads = countLoads(page);
    // The server always seems to have a newer site, and says so when the test lets it.
    await page.addInitScript(() => (window.fetch = async () => new Response('<script type=module src=new>')));
    await page.evaluate(() => {
      const answered = new Promise((resolve) => Object.assign(window, { answer: resolve }));
      const { fetch } = window;
      window.fetch = (...request) => answered.then(() => fetch(...request));
    });
    site.deploy(dist);
    await page.goto(NEW_LEVEL);
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await part(page, 'turn-based').click();
    await part(page, 'start').click();
    await expectStatus(page, 'playing');
    await page.evaluate('answer()');
    await expect(button(page, 'Reload')).toBeVisible();
    await expectStatus(page, 'playing');
    expect(loads()).toBe(0);

    await button(page, 'Reload').click();
    await expect(drawer(page, 'Level')).toContainText('Labyrinth');
    await page.goto('./#/play?v=9');
    await expect(button(page, 'Reload')).toBeVisible();
    expect(loads()).toBe(2);
  });
});
