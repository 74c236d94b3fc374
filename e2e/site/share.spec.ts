import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { button, DEAD_END, expect, finishGame, game, link, part, test } from './fixtures';

test('the picture and the link go to the share sheet, and closing that downloads nothing', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const shared: object[] = [];
    Object.assign(window, { shared });
    navigator.canShare = () => true;
    navigator.share = async ({ url, files } = {}) => {
      shared.push({ url, type: files![0].type, width: (await createImageBitmap(files![0])).width });
      throw new DOMException('', shared.length === 1 ? 'AbortError' : 'NotAllowedError');
    };
  });
  const downloads: string[] = [];
  page.on('download', (file) => downloads.push(file.suggestedFilename()));
  await page.goto(DEAD_END);
  await finishGame(page);
  const url = await game(page)
    .getByRole('link', { name: 'Watch' })
    .evaluate((a: HTMLAnchorElement) => a.href);

  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate('shared')).toEqual([{ url, type: 'image/png', width: 1200 }]);
  // The second time, the browser refuses the sheet.
  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate('shared.length')).toBe(2);
  await expect.poll(() => downloads).toEqual(['snakekit.png']);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });
  test('the picture goes alone, as some apps would take only the link', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async (data) => void Object.assign(window, { shared: Object.keys(data!) });
    });
    await page.goto(DEAD_END);
    await finishGame(page);
    await button(page, 'Share').click();
    await expect.poll(() => page.evaluate('window.shared')).toEqual(['files']);
  });
});

test('a replay and its race keep the fog and the theme, and the picture can be saved', async ({ page }) => {
  await page.addInitScript(() => delete (Navigator.prototype as Partial<Navigator>).canShare);
  const field = () => part(page, 'board').evaluate((board) => getComputedStyle(board).backgroundColor);
  await page.goto(`${DEAD_END}&theme=neon&modes=fog`);
  await finishGame(page);
  const neon = await field();

  await game(page).getByRole('link', { name: 'Watch' }).click();
  await expect(page).toHaveURL(/modes=fog&theme=neon&replay=/);
  await expect(page.getByRole('slider')).toBeVisible();
  expect(await field()).toBe(neon);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').click()]);
  expect((await readFile(await file.path())).toString('latin1', 1, 4)).toBe('PNG');

  await link(page, 'Race this ghost').click();
  await expect(page).toHaveURL(/modes=fog&theme=neon&ghost=/);
  await expect(part(page, 'lead')).toBeVisible();
  expect(await field()).toBe(neon);
});
