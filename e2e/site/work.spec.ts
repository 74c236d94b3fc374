// Nothing that a visitor made is lost: by a careless order of steps, a second tab or a new release.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import release from '../../apps/demo/src/testing/release-0.1.json' with { type: 'json' };
import second from '../../apps/demo/src/testing/release-0.2.json' with { type: 'json' };
import { cell, drag, expectLevel, importText, levelText, openWith } from './editor';
import { button, copied, drawer, expect, expectStatus, link, store, stored, test } from './fixtures';

const myLevel = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const myLevels = (page: Page) => page.getByRole('group', { name: 'My levels' }).getByRole('radio');

async function typeSize(page: Page, side: string, cells: number): Promise<void> {
  await page.getByLabel(side).selectText();
  await page.keyboard.type(`${cells}`);
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await drawer(page, 'Import and export').click();
}

test('type a size, draw, reload', async ({ page }) => {
  await openWith(page, '....', '..>*');
  await typeSize(page, 'Width', 24);
  await drag(page, false, [1, 1], [24, 1]);
  await reload(page);
  await expectLevel(page, '#'.repeat(24), '..>*'.padEnd(24, '.'));

  // A 4 could be the start of 40, and yet the board must not change under the click.
  await typeSize(page, 'Height', 4);
  await cell(page, 2, 2).click();
  await reload(page);
  await expectLevel(page, '#'.repeat(24), ...['.#>*', '', ''].map((row) => row.padEnd(24, '.')));
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a smaller board erases nothing, even after a reload', async ({ page }) => {
  await openWith(page, '>..#', '..*#');
  await page.getByLabel('Width').press('ArrowDown');
  await expectLevel(page, '>..', '..*');
  await reload(page);
  await page.getByLabel('Width').press('ArrowUp');
  await expectLevel(page, '>..#', '..*#');
});

test('templates, imports and links make new levels, and a deleted one can be brought back', async ({
  page,
}) => {
  await openWith(page, 'The cave', '>..', '..#');
  const url = await copied(page, button(page, 'Copy link'));
  await drawer(page, 'New level from').click();
  await button(page, 'Vault').click();
  await button(page, 'Rooms').click();
  await page.getByLabel('Name').fill('Flat');
  await button(page, 'Garden').click();

  const before = await stored(page);
  await page.goto(url);
  await expect(page.getByText('came from a link')).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await cell(page, 1, 2).click();
  await reload(page);
  await expectLevel(page, '>..', '#.#');
  await expect(myLevel(page, 'The cave 2')).toBeChecked();
  await expect(myLevel(page, 'Flat')).toBeVisible();
  await expect(myLevels(page)).toHaveCount(4);

  await myLevel(page, 'The cave').click();
  await button(page, 'Delete').dblclick();
  await expect(myLevels(page)).toHaveCount(3);
  await button(page, 'Bring it back').click();
  await expectLevel(page, '>..', '..#');
});

test('typed text outlasts a stroke and a reload, and is what Copy copies', async ({ page }) => {
  await openWith(page, '>..', '..#');
  await levelText(page).fill('###\n<.');
  await cell(page, 1, 2).click();
  await reload(page);
  expect(await copied(page, button(page, 'Copy text'))).toBe('###\n<.');
  await importText(page, '###\n.<.');
  await myLevel(page, 'Imported').click();
  await expectLevel(page, '>..', '#.#');
});

test("undo leaves another tab's later stroke", async ({ page, context }) => {
  await openWith(page, '>...', '....');
  await cell(page, 1, 2).click();
  const other = await context.newPage();
  await other.goto('./#/edit');
  await cell(other, 4, 2).click();
  await expectLevel(page, '>...', '#..#');
  await button(page, 'Undo').click();
  await expectLevel(page, '>...', '...#');
});

test('a downloaded file is the whole open level, whatever is typed in the box', async ({ page }) => {
  await page.goto('./#/edit?v=1&name=Cave&goal=eat-3&modes=twin,fog&speed=fast&level=6x6-7or28o');
  await drawer(page, 'Goal and speed').click();
  await typeSize(page, 'Foods', 25);
  await reload(page);
  await importText(page, 'no level');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const address = await copied(page, button(page, 'Copy link'));
  expect(address).toContain('goal=eat-25');

  await button(page, 'Delete').click();
  const buffer = await readFile(await file.path());
  await page.getByLabel('Open file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(myLevel(page, 'Cave')).toBeChecked();
  expect(await copied(page, button(page, 'Copy link'))).toBe(address);
});

test('a held Enter deletes one level, which comes back after a reload', async ({ page }) => {
  await openWith(page, 'First', '>..', '...');
  await importText(page, 'Second\n>.#\n...');
  await button(page, 'Delete').focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await reload(page);
  await expect(myLevel(page, 'First')).toBeChecked();
  await drawer(page, 'Recently deleted').click();
  await button(page, 'Bring back Second').click();
  await expect(myLevel(page, 'Second')).toBeFocused();
  await expectLevel(page, '>.#', '...');
  await expect(drawer(page, 'Recently deleted')).toHaveCount(0);
});

test('undo passes over a name, and keeps to the open level', async ({ page }) => {
  await page.goto('./#/edit');
  const corner = cell(page, 1, 1);
  await corner.click();
  await page.getByLabel('Name').fill('First');
  await button(page, 'Undo').click();
  await expect(corner).toHaveAccessibleName(/^Floor/);

  await button(page, 'Redo').click();
  await button(page, 'Delete').click();
  await page.getByLabel('Name').fill('Second');
  await button(page, 'Undo').click();
  await expect(myLevel(page, 'First')).toBeChecked();
  await expect(corner).toHaveAccessibleName(/^Wall/);

  await myLevel(page, 'Second').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await typeSize(page, 'Width', 24);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Width')).toHaveValue('18');
});

test("a friend's level is still there after a look at one's own", async ({ page }) => {
  await openWith(page, 'Mine', '>..', '...');
  await page.goto('./#/edit?v=1&name=Theirs&level=3x2-r4ow');
  await myLevel(page, 'Mine').click();
  await myLevel(page, 'Theirs').click();
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/^Wall/);
  await myLevel(page, 'Mine').click();
  await page.reload();
  await expect(myLevel(page, 'Mine')).toBeChecked();
  await page.goBack();
  await expect(myLevel(page, 'Theirs')).toBeChecked();
});

test("Back undoes this tab's choices, and leaves another's", async ({ page, context }) => {
  const choices = async () => JSON.parse((await stored(page))['snakekit:setup']).data;
  await page.goto('./');
  await page.getByRole('radio', { name: 'Rush' }).click();
  const other = await context.newPage();
  await other.goto('./');
  await drawer(other, 'Board size').click();
  await other.getByRole('radio', { name: 'Huge' }).click();
  await expect.poll(choices).toEqual({ preset: 'rush', size: 'huge' });

  await link(page, 'Journey').click();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Rush' })).toBeChecked();
  expect(await choices()).toEqual({ preset: 'rush', size: 'huge' });
  await page.goBack();
  await expect.poll(choices).toEqual({ size: 'huge' });
});

test('with storage full, every page says so', async ({ page }) => {
  await store(page, {});
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        // The next piece is smaller.
      }
    }
  });
  await page.goto('./#/edit');
  await cell(page, 1, 1).click();
  await expect(page.getByRole('alert')).toContainText('only until you close this page');
  await link(page, 'Watch').click();
  await expect(page.getByRole('alert')).toContainText('only until you close this page');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await link(page, 'Edit').click();
  await cell(page, 2, 1).click();
  await page.reload();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/^Wall/);
});

test('the data of release 0.1 opens whole, with a draft that it damaged', async ({ page }) => {
  await store(page, { ...release.stored, 'snakekit:draft': release.raggedDrafts[1] });
  await page.goto('./');
  await expect(page.getByRole('radio', { name: 'Wormy' })).toBeChecked();
  await expect(drawer(page, 'Modes')).toContainText('Bricks + Twin + Fog');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await page.goto('./#/play?v=1&modes=fog,bonus,twin,bricks&custom=8x8-2orfw59o');
  await link(page, 'Watch: 1').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', '4 of 4, score 1');

  await link(page, 'Edit').click();
  await expect(cell(page, 24, 6)).toHaveAccessibleName(/^Wall/);
  await cell(page, 24, 1).click();
  await page.reload();
  await expect(cell(page, 24, 1)).toHaveAccessibleName(/^Wall/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('in Sydney', () => {
  test.use({ timezoneId: 'Australia/Sydney' });

  test('the data and the links of release 0.2 open whole, and its streak lives', async ({ page }) => {
    // There the challenge was played on the morning of the 11th, and dated the 10th.
    await page.clock.setSystemTime('2027-03-12T20:00+11:00');
    await store(page, second.stored);
    await page.goto('./');
    await expect(page.getByRole('radio', { name: 'Paper' })).toBeChecked();
    await expect(page.getByRole('link', { name: 'Daily challenge' })).toContainText('1-day streak');
    await page.goto('./#/play?v=1&custom=8x8-2orfw59o');
    await expect(link(page, 'Watch: 1')).toHaveAttribute('href', second.links.replay);
    await link(page, 'Watch: 1').click();
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /score 1$/);
    await page.goto('./#/journey');
    await expectStatus(page, 'paused');
    await page.goto(`./${second.links.challenge}`);
    await expect(page.getByRole('heading', { name: 'You are challenged.' })).toBeVisible();
    await page.goto('./#/build');
    await expect(page.locator('[data-part=caption]')).toHaveText('Hello');

    await page.goto('./#/edit');
    await expect(drawer(page, 'Goal and speed')).toContainText('Puzzle · Fast');
    await typeSize(page, 'Width', 9);
    await expect(cell(page, 9, 8)).toHaveAccessibleName(/^Wall/);
    await drawer(page, 'Import and export').click();
    await expect(levelText(page)).toHaveValue('#>\n.');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
