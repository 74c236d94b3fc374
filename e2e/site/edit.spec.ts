import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import {
  button,
  copied,
  drawer,
  expect,
  expectAccessible,
  expectStatus,
  link,
  onDesktopAndPhone,
  part,
  stored,
  test,
} from './fixtures';

const cell = (page: Page, column: number, row: number) =>
  page.getByRole('gridcell').and(page.locator(`[aria-label$="column ${column}, row ${row}"]`));
const levelText = (page: Page) => page.getByLabel('Level as text');
const expectLevel = (page: Page, ...rows: string[]) =>
  expect(levelText(page)).toHaveValue(`${rows.join('\n')}\n`);

async function importText(page: Page, text: string): Promise<void> {
  await levelText(page).fill(text);
  await button(page, 'Import text').click();
}

async function openWith(page: Page, ...rows: string[]): Promise<void> {
  await page.goto('./#/edit');
  await drawer(page, 'Import and export').click();
  await importText(page, rows.join('\n'));
}

async function drag(page: Page, isPhone: boolean, ...cells: [number, number][]): Promise<void> {
  await page.getByRole('grid').scrollIntoViewIfNeeded();
  const [from, to] = await Promise.all(
    cells.map(async (each) => {
      const { x, y, width, height } = (await cell(page, ...each).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  if (isPhone) {
    const device = await page.context().newCDPSession(page);
    // The stroke is dated to take a second. An instant one is a fling, and the browser drops the tap after that.
    const now = Date.now() / 1000;
    for (const [type, touchPoints, ago] of [
      ['touchStart', [from], 1],
      ['touchMove', [to], 0.5],
      ['touchEnd', [], 0],
    ] as const) {
      await device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [...touchPoints],
        timestamp: now - ago,
      });
    }
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
}

onDesktopAndPhone((press, isPhone) => {
  test('draw, undo, redo, reload and play', async ({ page }) => {
    await openWith(page, '......', '>.*...', '......');
    await drag(page, isPhone, [2, 1], [5, 1]);
    await expectLevel(page, '.####.', '>.*...', '......');
    await press(button(page, 'Undo'));
    await expectLevel(page, '......', '>.*...', '......');
    await press(button(page, 'Redo'));

    await press(page.getByRole('radio', { name: 'Portal' }));
    await press(cell(page, 1, 3));
    await expect(page.getByRole('alert')).toHaveText('Portal 1 needs its other end.');
    await press(cell(page, 6, 3));
    await expectLevel(page, '.####.', '>.*...', '1....1');
    await expectAccessible(page);

    await page.reload();
    await expect(cell(page, 6, 3)).toHaveAccessibleName('Portal 1, column 6, row 3');
    await press(button(page, 'Try it'));
    await expectStatus(page, 'ready');
    await (isPhone ? part(page, 'start').tap() : page.keyboard.press('ArrowRight'));
    await expect(part(page, 'score')).not.toHaveText('0');
    await press(button(page, 'Draw on'));
    await expect(page.getByRole('grid')).toBeVisible();
  });
});

test('the keyboard alone draws, and the focus names each cell', async ({ page }) => {
  await openWith(page, '....', '....', '....');
  await button(page, 'Try it').focus();
  for (const key of ['Tab', 'Space', 'Shift+End', 'Delete', 'ArrowDown', '<', 'Home', '*', 'Control+z'])
    await page.keyboard.press(key);
  await expectLevel(page, '###.', '...<', '....');
  await page.keyboard.press('Control+Shift+z');
  await expect(page.locator(':focus')).toHaveAccessibleName('Food, column 1, row 2');
  await page.getByLabel('Width').selectText();
  await page.keyboard.type('10\n');
  await expectLevel(page, '###.......', '*..<......', '..........');
});

test('files go in and out, and a bad import loses nothing', async ({ page }) => {
  await openWith(page, '>..', '..#');
  const before = await stored(page);
  await importText(page, '>..\n.?.');
  await expect(page.getByRole('alert')).toContainText(/That is not a level.*line 2/i);
  await importText(page, `${'.'.repeat(61)}\n`.repeat(2));
  await expect(page.getByRole('alert')).toContainText('up to 60 × 60');
  expect(await stored(page)).toEqual(before);

  const buffer = Buffer.from('\ufeff#.v\r\n*..\r\n', 'utf16le');
  await page.getByLabel('Open file').setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer });
  await expectLevel(page, '#.v', '*..');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
  expect(await readFile(await download.path(), 'utf8')).toBe('#.v\n*..\n');
});

test("someone's level replaces the draft only on request, and undo brings the draft back", async ({
  page,
}) => {
  await openWith(page, '>..', '..#');
  const url = await copied(page, button(page, 'Copy link'));
  await importText(page, '###\n..<');
  const before = await stored(page);

  await page.goto(url);
  await expect(page.getByText('came from a link')).toBeVisible();
  await drawer(page, 'Import and export').click();
  await cell(page, 1, 2).click();
  await expectLevel(page, '>..', '#.#');
  expect(await stored(page)).toEqual(before);
  await button(page, 'Replace my draft with it').click();
  expect((await stored(page))['snakekit:draft']).toBe('{"version":1,"data":[">..","#.#"]}');
  await button(page, 'Undo').click();
  expect(await stored(page)).toEqual(before);
});
