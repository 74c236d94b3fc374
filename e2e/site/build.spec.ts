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
  await page.getByLabel('rules.width').fill('40');
  await expectStatus(page, 'ready');
});

test("callbacks are logged, and a storageKey cannot reach the site's own data", async ({ page }) => {
  await page.goto('./#/build?v=1&rules.width=5&rules.foodAt=4,8&onGameOver=on&storageKey=snakekit:scores');
  await finishGame(page);
  await expect(page.getByRole('list', { name: 'Callbacks' })).toContainText('onGameOver({"score":1');
  expect(Object.keys(await stored(page))).toEqual(['snakekit:build:snakekit:scores']);
  for (const name of ['Speed and start', 'Look', 'Keyboard']) await drawer(page, name).click();
  await expectAccessible(page);
});
