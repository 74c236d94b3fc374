import type { Page } from '@playwright/test';
import { expect, expectAccessible, expectStatus, game, part, store, test } from './fixtures';

const card = (page: Page) => page.getByRole('link', { name: 'Daily challenge' });

/** On the days played here the edges are solid, so a snake that goes straight on crashes. It moves once a key. */
async function crash(page: Page): Promise<void> {
  await expect(async () => {
    for (let move = 0; move < 8; move++) await page.keyboard.press('ArrowUp');
    expect(await game(page).getAttribute('data-status')).toBe('over');
  }).toPass({ intervals: [0] });
}

async function start(page: Page): Promise<void> {
  await part(page, 'start').click();
  await expectStatus(page, 'playing');
}

test.use({ timezoneId: 'America/Los_Angeles' });

test("the visitor's own day lengthens the streak, and another does not", async ({ page }) => {
  await page.clock.setSystemTime('2027-03-10T17:00-08:00');
  await store(page, { 'snakekit:daily': '{"version":1,"data":["2027-03-09"]}' });
  await page.goto('./#/play?v=1&daily=2027-03-03');
  await expect(page.getByText('March 3')).toBeVisible();
  await expect(page.getByText('earns no streak')).toBeVisible();
  await part(page, 'turn-based').click();
  await start(page);
  await crash(page);
  await expect(card(page)).toContainText('1-day streak');
  await card(page).click();
  await expect(page.getByText('March 10')).toBeVisible();
  await expectAccessible(page);
  await start(page);
  await crash(page);
  await expect(card(page)).toContainText('2-day streak');
});

test('a page left open turns at midnight, but lets a game end and count', async ({ page }) => {
  await page.clock.setSystemTime('2027-03-09T23:00-08:00');
  await page.goto('./');
  await card(page).click();
  await expect(page.getByText('March 9')).toBeVisible();
  await page.clock.setSystemTime('2027-03-10T00:01-08:00');
  await expect(page.getByText('March 10')).toBeVisible();

  await part(page, 'turn-based').click();
  await start(page);
  await page.clock.setSystemTime('2027-03-11T00:01-08:00');
  await expect(card(page)).toHaveAttribute('href', /03-11/);
  await crash(page);
  await expect(card(page)).toContainText('1-day streak');
  await expect(page.getByText('March 10')).toBeVisible();
  await part(page, 'start').click();
  await expect(page.getByText('March 11')).toBeVisible();
  await expectStatus(page, 'ready');
});

test('a day with a time limit says so', async ({ page }) => {
  await page.goto('./#/play?v=1&daily=2027-03-20');
  await expect(page.locator('.play-side')).toContainText('Score all you can in 90 seconds.');
});
