import { readFile } from 'node:fs/promises';
import { cell, drag, expectLevel, importText, levelText, openWith } from './editor';
import {
  button,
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
    await expect(page.getByRole('alert')).toHaveText('Portal A needs its other end.');
    await press(cell(page, 6, 3));
    await expectLevel(page, '.####.', '>.*...', '1....1');
    await expectAccessible(page);

    await page.reload();
    await expect(cell(page, 6, 3)).toHaveAccessibleName('Portal A, column 6, row 3');
    await press(button(page, 'Try it'));
    await expectStatus(page, 'ready');
    await (isPhone ? part(page, 'board').tap() : page.keyboard.press('ArrowRight'));
    await expect(part(page, 'score')).not.toHaveText('0');
    await press(button(page, 'Draw on'));
    await expect(page.getByRole('grid')).toBeVisible();
  });

  if (!isPhone) return;
  test('a pinch draws nothing, and no field is small enough for iOS to zoom in on', async ({ page }) => {
    await openWith(page, '......', '>.*...', '......');
    for (const field of await page.locator('.field, select').all())
      await expect(field).toHaveCSS('font-size', '16px');
    await page.getByRole('grid').scrollIntoViewIfNeeded();
    const { x, y } = (await cell(page, 4, 2).boundingBox())!;
    const finger = (id: number, offset: number) => ({ id, x: x + offset, y: y + 9 });
    const device = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [
      ['touchStart', finger(0, 9)],
      ['touchStart', finger(0, 9), finger(1, 40)],
      ['touchMove', finger(0, 5), finger(1, 44)],
      ['touchEnd'],
    ] as const) {
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect(cell(page, 4, 2)).toBeFocused();
    await expectLevel(page, '......', '>.*...', '......');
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
  const before = (await stored(page))['snakekit:levels'];
  await importText(page, '>..\n.?.');
  await expect(page.getByRole('alert')).toContainText(/That is not a level.*line 2/i);
  await importText(page, `${'.'.repeat(61)}\n`.repeat(2));
  await expect(page.getByRole('alert')).toContainText('up to 60 × 60');
  expect((await stored(page))['snakekit:levels']).toBe(before);
  page.once('dialog', (question) => question.accept());
  await button(page, 'Discard text').click();

  const buffer = Buffer.from('\ufeff#.v\r\n*..\r\n', 'utf16le');
  await page.getByLabel('Open file').setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer });
  await expectLevel(page, '#.v', '*..');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(await readFile(await download.path(), 'utf8')).toBe('Name: level\n\n#.v\n*..\n');
});

test('a rival takes part in the trial and on Play, and Esc leaves the focus on the button', async ({
  page,
}) => {
  await openWith(page, '>.......', '...*....', '........');
  await page.getByRole('radio', { name: 'Snake' }).click();
  await cell(page, 2, 1).click();
  await page.getByRole('radio', { name: 'Rival' }).click();
  await cell(page, 1, 2).click();
  await cell(page, 1, 3).click();
  await expectLevel(page, '.>......', '>..*....', '>.......');

  await button(page, 'Try it').click();
  await page.keyboard.press('ArrowRight');
  await expectStatus(page, 'playing');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Try it')).toBeFocused();
  await link(page, 'Play with modes').click();
  await expect(drawer(page, 'Players')).toContainText('Medium bot');
  await expect(page.locator('[data-part=hud] [data-seat]')).toHaveCount(3);
});

test('a goal out of reach gets a warning, and its trial has a way out', async ({ page }) => {
  await page.goto('./#/edit?v=1&goal=eat-999&level=4x4-r14of');
  await expect(page.getByRole('alert')).toContainText('fills the board after about 13 foods');
  await page.goto('./#/edit?v=1&goal=solve-1-5&level=4x4-r14of');
  await expect(page.getByRole('alert')).toContainText('cannot be solved');
  await drawer(page, 'Goal and speed').click();
  await page.getByLabel('Moves').fill('6');
  await expect(page.getByText('can be solved in 6 moves')).toBeVisible();

  await button(page, 'Try it').click();
  await button(page, 'Back to drawing').click();
  await button(page, 'Try it').click();
  await page.keyboard.press('ArrowRight');
  await expectStatus(page, 'playing');
  await page.keyboard.press('Escape');
  await expectStatus(page, 'paused');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Try it')).toBeFocused();

  await page.goto('./#/edit?v=1&level=2x2-r3w');
  await expect(page.getByRole('alert')).toContainText('too little open floor');
});

test('in Chinese, an import is refused in Chinese', async ({ page }) => {
  await openWith(page, '>..', '..#');
  await levelText(page).fill('####ab####\n#>.....#\n########');
  await page.getByLabel('Language').selectOption('zh-Hans');
  await button(page, '导入文本').click();
  await expect(page.getByRole('alert')).toContainText('第 1 行第 5 列：无法识别“a”');
  await expect(page.getByRole('alert').locator('[lang=en]')).toHaveCount(0);
});
