import { openFolder } from '../element/folder';
import {
  button,
  copied,
  drawer,
  expect,
  expectAccessible,
  expectStatus,
  finishGame,
  game,
  link,
  onDesktopAndPhone,
  part,
  stored,
  test,
} from './fixtures';

onDesktopAndPhone((press) => {
  test('the controls change the live game, the code and the link', async ({ page }) => {
    await page.goto('./');
    await press(link(page, 'Build'));
    await expect(page.getByRole('region', { name: 'Code' })).toContainText('() => <SnakeGame />;');
    await page.getByLabel('theme', { exact: true }).selectOption('neon');
    await page.getByLabel('caption').pressSequentially('<b>"Hi"</b>');
    await press(drawer(page, 'Board and food'));
    await page.getByLabel('rules.lives').fill('3');
    await expect(part(page, 'caption')).toHaveText('<b>"Hi"</b>');
    await expect(part(page, 'lives')).toHaveText('3');

    const code = await copied(page, button(page, 'Copy code'));
    expect(code).toContain("import { neon } from '@snakekit/react-snake/themes';");
    expect(code).toContain(`caption={'<b>"Hi"</b>'}`);
    await expectAccessible(page);
    await press(link(page, 'Edit'));
    await expect(page.getByRole('grid')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('region', { name: 'Code' })).toHaveText(code);
  });
});

test('a value that cannot work gets a message, and mending it brings the game back', async ({ page }) => {
  await page.goto('./#/build');
  await drawer(page, 'Board and food').click();
  await page.getByLabel('rules.walls').fill('3');
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await page.getByLabel('rules.walls').fill('30,3');
  await expect(game(page)).toContainText('rules.walls[0].x must be');
  await expect(page.getByLabel('rules.walls')).toHaveAccessibleDescription(/0 to 17/);
  await page.getByLabel('rules.width').pressSequentially('wide');
  await expect(page.getByLabel('rules.width')).toHaveAccessibleDescription(/not a number/);
  await page.getByLabel('rules.width').fill('40');
  await expectStatus(page, 'ready');
});

test('a bad value is still marked at its field after a reload, and is no damaged link', async ({ page }) => {
  await page.goto('./#/build');
  await drawer(page, 'Look').click();
  await page.getByLabel('fog').fill('60');
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText([/from 0 to 50/]);
  await expect(page.getByLabel('fog')).toHaveAttribute('aria-invalid', 'true');
  const fields = page.locator('main :is(.field, select)');
  const sizes = await fields.evaluateAll((all) =>
    all.map((each) => parseFloat(getComputedStyle(each).fontSize)),
  );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});

test('settings outlast another page, a reset and a link from someone else', async ({ page }) => {
  const caption = page.getByLabel('caption');
  const bringBack = button(page, 'Earlier settings');
  await page.goto('./#/build');
  await caption.fill('Mine');
  await link(page, 'Watch').click();
  await expect(caption).toBeHidden();
  await link(page, 'Build').click();
  await expect(caption).toHaveValue('Mine');

  await button(page, 'Reset').dblclick();
  await page.reload();
  await expect(caption).toHaveValue('');
  await bringBack.click();
  await expect(caption).toHaveValue('Mine');

  await page.goto('./#/build?v=1&caption=Theirs');
  await expect(caption).toHaveValue('Theirs');
  await caption.fill('Theirs, changed');
  await bringBack.click();
  await expect(caption).toHaveValue('Mine');
  await bringBack.click();
  await expect(caption).toHaveValue('Theirs, changed');
});

test('the HTML plays the same game in a page without React, and its text stays text', async ({
  page,
  browser,
}) => {
  const caption = `'"></snake-game><b>Hi</b> &amp;`;
  await page.goto(
    './#/build?v=1&theme=neon&rules.level=garden&rules.lives=3&rules.modes=twin&brand.head=🐶&soundEffects=eat,win&attract=on&onScore=on',
  );
  await page.getByLabel('caption').fill(caption);
  await page.getByRole('radio', { name: 'HTML' }).check();
  const html = await copied(page, button(page, 'Copy code'));
  const folder = await openFolder();
  const plain = await browser.newPage();
  try {
    await plain.goto(folder.publish(html));
    await expect(part(plain, 'lives')).toHaveText('3');
    await expect(part(plain, 'caption')).toHaveText(caption);
    await expect(plain.locator('b', { hasText: 'Hi' })).toHaveCount(0);
    await part(plain, 'start').click();
    await expectStatus(plain, 'playing');
    await plain.keyboard.press('ArrowUp');
    await expect(part(plain, 'lives')).toHaveText('2');
  } finally {
    await plain.close();
    folder.close();
  }
});

test("callbacks are logged, and a storageKey cannot reach the site's own data", async ({ page }) => {
  await page.goto('./#/build?v=1&rules.width=5&rules.foodAt=4,8&onGameOver=on&storageKey=snakekit:scores');
  await finishGame(page);
  await expect(page.getByRole('list', { name: 'Callbacks' })).toContainText('onGameOver({"score":1');
  expect(Object.keys(await stored(page))).toEqual(['snakekit:build:snakekit:scores']);
  for (const name of ['Speed and start', 'Look', 'Keyboard']) await drawer(page, name).click();
  await expectAccessible(page);
});
