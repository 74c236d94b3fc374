import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { expectStatus, game, part } from '../game';
import { builtSite, serve } from './server';

export { expect, expectStatus, game, part };

export const test = base.extend<{ site: Awaited<ReturnType<typeof serve>> }, { dist: string }>({
  dist: [
    async ({ browserName }, provide, { project }) =>
      provide(await builtSite(`${project.outputDir}/${browserName}`)),
    { scope: 'worker', timeout: 180_000 },
  ],
  site: async ({ dist }, provide) => {
    const site = await serve(dist);
    await provide(site);
    site.stop();
  },
  baseURL: ({ site }, provide) => provide(site.url),
  permissions: ['clipboard-read', 'clipboard-write'],
  serviceWorkers: 'block',
  // Every test fails on an uncaught error, and on a request for anything but the site's own files.
  context: async ({ context, site }, provide) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      const isOwn = request.url().startsWith(site.url) || request.url().startsWith('blob:');
      if (!isOwn) faults.push(request.url());
    });
    await provide(context);
    expect(faults).toEqual([]);
  },
});

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

/** Declares the same tests for each. `press` is a tap on the phone and a click on the desktop. */
export function onDesktopAndPhone(
  declare: (press: (target: Locator) => Promise<void>, isPhone: boolean) => void,
): void {
  for (const device of [DESKTOP, PHONE]) {
    const isPhone = device === PHONE;
    test.describe(isPhone ? 'phone' : 'desktop', () => {
      test.use(device);
      declare((target) => (isPhone ? target.tap() : target.click()), isPhone);
    });
  }
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string): Locator => page.getByRole('link', { name, exact: true });
export const drawer = (page: Page, name: string): Locator =>
  page.locator('summary', { has: page.getByText(name, { exact: true }) });

/** Presses a copy button, and gives what it copied. */
export async function copied(page: Page, copyButton: Locator): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await copyButton.click();
  const read = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export const stored = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

/** Puts data into the site's storage before its next load. */
export async function store(page: Page, items: Record<string, string>): Promise<void> {
  await page.goto('./favicon.svg');
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
}

export async function expectAccessible(page: Page): Promise<void> {
  // A screen that is fading in has no contrast yet.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(overflow, 'no sideways scrolling').toBeLessThanOrEqual(page.viewportSize()!.width);
}

/**
 * A snake that circles below a wall, with food ahead. It lives until it turns up, so no test needs good timing.
 * The second crashes by itself, with exactly one food eaten.
 */
export const CIRCUIT = './#/play?v=1&modes=wrap&custom=24x20-24w2orof451o';
export const DEAD_END = './#/play?v=1&custom=8x8-2orfw59o';

export async function finishGame(page: Page): Promise<void> {
  await part(page, 'start').click();
  await expectStatus(page, 'over');
}
