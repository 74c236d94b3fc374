import type { Page } from '@playwright/test';
import { CIRCUIT, expect, expectStatus, game, link, part, test } from './fixtures';

/** A turn-based game stands still between keys, so no step here needs good timing. */
async function playOneMove(page: Page, key: string): Promise<void> {
  await part(page, 'start').click();
  await expectStatus(page, 'playing');
  await page.keyboard.press(key);
}

test('a free game, the daily and a race each come back paused, after one another and a reload', async ({
  page,
}) => {
  await page.goto(CIRCUIT);
  await part(page, 'turn-based').click();
  await playOneMove(page, 'ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(part(page, 'score')).toHaveText('1');
  await page.reload();
  await expectStatus(page, 'paused');
  await expect(part(page, 'score')).toHaveText('1');

  const daily = './#/play?v=1&daily=2027-01-02';
  await page.goto(daily);
  await expectStatus(page, 'ready');
  await playOneMove(page, 'ArrowRight');
  await page.reload();
  await expectStatus(page, 'paused');

  // A game that is quit keeps its score and its replay.
  await page.goto(CIRCUIT);
  await expect(part(page, 'score')).toHaveText('1');
  await expectStatus(page, 'paused');
  await game(page).getByRole('button', { name: 'Quit' }).click();
  await link(page, 'Race your ghost: 1').click();
  await expect(part(page, 'lead')).toBeVisible();
  await playOneMove(page, 'ArrowRight');
  await page.reload();
  await expectStatus(page, 'paused');
  await expect(part(page, 'lead')).toBeVisible();

  await page.goto(daily);
  await expect(part(page, 'lead')).toHaveCount(0);
  await expectStatus(page, 'paused');
});

test('a game is not resumed under a choice that ranks elsewhere', async ({ page }) => {
  const easy = `${CIRCUIT}&players=easy`;
  await page.goto(easy);
  await part(page, 'turn-based').click();
  await playOneMove(page, 'ArrowRight');
  for (const other of [`${CIRCUIT}&players=hard`, easy.replace('wrap', 'wrap,fog')]) {
    await page.goto(other);
    await expectStatus(page, 'ready');
    await page.goto(easy);
    await expectStatus(page, 'paused');
  }
});
