// Nothing that a visitor made is lost: by a careless order of steps, a second tab or a new release.
import type { Page } from '@playwright/test';
import release from '../../apps/demo/src/testing/release.json' with { type: 'json' };
import { cell, drag, expectLevel, importText, levelText, openWith } from './editor';
import { button, copied, drawer, expect, link, store, stored, test } from './fixtures';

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

  // A 4 could be the start of 40, so it applies only when the stroke takes the focus.
  await typeSize(page, 'Height', 4);
  const { x, y, width, height } = (await cell(page, 2, 2).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await cell(page, 2, 4).hover();
  await page.mouse.up();
  await reload(page);
  await expectLevel(page, '#'.repeat(24), ...['.#>*', '.#', '.#'].map((row) => row.padEnd(24, '.')));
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

test("the release's data opens whole, with a draft that it damaged", async ({ page }) => {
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
