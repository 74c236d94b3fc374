import { test as base, expect, type Page } from '@playwright/test';
import type { SnakeGameProps } from '@snakekit/react-snake';
import { collectComplaints, expectStatus, part } from '../../game';
import type { Kit } from './kit';
import { type HostPage, openSite } from './site';

declare global {
  const kit: Kit;
}

interface Fixtures {
  /** Opens a host page, and shows a game in it if there are props. */
  open(props?: SnakeGameProps, host?: HostPage): Promise<void>;
}

/** Any test fails if its page throws, or writes a warning or an error to the console. */
export const test = base.extend<Fixtures, { site: Awaited<ReturnType<typeof openSite>> }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const site = await openSite();
      await provide(site);
      site.stop();
    },
    { scope: 'worker' },
  ],
  async open({ page, site }, provide) {
    const complaints = collectComplaints(page);
    await provide(async (props, host) => {
      await page.goto(site.publish(host));
      if (props) await page.evaluate((given) => kit.show(given as object), props as unknown);
    });
    expect(complaints).toEqual([]);
  },
});

export { expect, expectStatus, part };

export const ticks = (page: Page) => page.evaluate(() => kit.game.snapshot().tick);

export const heading = (page: Page, seat = 0) =>
  page.evaluate((each) => kit.game.snapshot().snakes[each]!.direction, seat);

/** A game that never ends by itself: the snake circles in a row with no food. */
export const ENDLESS = {
  rules: { edges: 'wrap', speed: 20, foodAt: [{ x: 0, y: 0 }] },
} satisfies SnakeGameProps;

/** One move per key, so that a test does not race the clock. */
export const STEPWISE = { ...ENDLESS, turnBased: true } satisfies SnakeGameProps;

export const LONG_PAGE = { css: 'body{height:4000px}' };

export async function start(page: Page): Promise<void> {
  await page.evaluate(() => kit.game.start());
  await expectStatus(page, 'playing');
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}
