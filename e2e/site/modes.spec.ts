import type { Locator, Page } from '@playwright/test';
import { button, CIRCUIT, drawer, expect, expectAccessible, expectStatus, part, test } from './fixtures';

const mode = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const pictureOf = (page: Page, name: string) =>
  page.locator('label', { has: mode(page, name) }).locator('canvas');

/** Whether a canvas changes within two seconds' worth of frames, which is longer than a sample rests. */
const moves = (canvas: Locator): Promise<boolean> =>
  canvas.evaluate(async (element: HTMLCanvasElement) => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    for (let settling = 0; settling < 5; settling++) await frame();
    const first = element.toDataURL();
    const end = (await frame()) + 2000;
    while ((await frame()) < end) if (element.toDataURL() !== first) return true;
    return false;
  });

test('the pictures move only in view, with no game running and no wish for calm', async ({ page }) => {
  await page.goto(CIRCUIT);
  await drawer(page, 'Modes').click();
  await expect(mode(page, 'Bonus')).toHaveAccessibleDescription(/\w+ \w+/);
  const [first, last] = [page.locator('.mode canvas').first(), pictureOf(page, 'Feast')];
  expect(await moves(last)).toBe(false);
  await expect.poll(() => moves(first)).toBe(true);

  await part(page, 'start').click();
  await expectStatus(page, 'playing');
  expect(await moves(first)).toBe(false);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await part(page, 'pause').click();
  expect(await moves(first)).toBe(false);
});

test('a refused pair is shown with its reason, in the picker and from a link', async ({ page }) => {
  await page.goto('./#/play?v=1&modes=trails');
  await drawer(page, 'Modes').click();
  await expect(mode(page, 'Peaceful')).toHaveAccessibleDescription(/^Not with Trails: \w+/);
  await mode(page, 'Peaceful').press('Space');
  await expect(mode(page, 'Peaceful')).not.toBeChecked();

  await page.goto('./#/play?v=1&modes=peaceful,trails');
  await expect(page.getByRole('alert')).toContainText('Peaceful and Trails cannot be played together: ');
  await mode(page, 'Trails').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('"Surprise me" gives a mix that plays, and Back undoes it', async ({ page }) => {
  await page.goto('./#/play?v=1&modes=twin');
  await drawer(page, 'Modes').click();
  await button(page, 'Surprise me').click();
  await expect(page).toHaveURL(/modes=\w+(,\w+){1,2}$/);
  await expect(mode(page, 'Twin')).not.toBeChecked();
  await expectStatus(page, 'ready');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goBack();
  await expect(mode(page, 'Twin')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Remove Twin').click();
  await expect(drawer(page, 'Modes')).toContainText('None');
});
