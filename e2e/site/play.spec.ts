import {
  CIRCUIT,
  copied,
  DEAD_END,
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

onDesktopAndPhone((press, isPhone) => {
  test('the first screen has one ready game and the presets, and one key or tap starts it', async ({
    page,
  }) => {
    await page.goto('./');
    await expectStatus(page, 'ready');
    await expect(part(page, 'board')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('radio', { name: 'Wormy' })).toBeInViewport();
    await (isPhone ? part(page, 'start').tap() : page.keyboard.press('ArrowDown'));
    await expect(game(page)).toHaveAttribute('data-status', /playing|over/);
  });

  test('start, eat, pause, crash and play again', async ({ page }) => {
    const act = (key: string, name: string) => (isPhone ? part(page, name).tap() : page.keyboard.press(key));
    await page.goto(CIRCUIT);
    await expectStatus(page, 'ready');
    await act('ArrowRight', 'start');
    await expect(part(page, 'score')).not.toHaveText('0');
    await act('Space', 'pause');
    await expectStatus(page, 'paused');
    await act('Space', 'start');
    await expectStatus(page, 'playing');
    await (isPhone
      ? part(page, 'dpad').getByRole('button', { name: /up/i }).tap()
      : page.keyboard.press('ArrowUp'));
    await expectStatus(page, 'over');
    await expect(page.getByRole('list', { name: 'Best scores' }).getByRole('listitem')).toHaveCount(1);
    await expectAccessible(page);
    // Keys are ignored for a moment after the end.
    await expect(async () => {
      await act('r', 'start');
      expect(await game(page).getAttribute('data-status')).toBe('playing');
    }).toPass();
  });

  test('choices make a link, Back undoes one, and they are there on the next visit', async ({ page }) => {
    await page.goto('./');
    await press(page.getByRole('radio', { name: 'Paper' }));
    for (const [group, name] of [
      ['Level', 'Rooms'],
      ['Modes', 'Twin'],
      ['Theme', 'Neon'],
      ['Players', 'Hard bot'],
    ]) {
      await press(drawer(page, group));
      await press(page.getByRole(group === 'Modes' ? 'checkbox' : 'radio', { name, exact: true }));
    }
    await expect(page).toHaveURL(/#\/play\?v=1&preset=paper&level=rooms&players=hard&theme=neon&modes=twin$/);
    await expect(game(page)).toContainText('Bot');
    await page.goBack();
    await expect(page.getByRole('radio', { name: 'Solo' })).toBeChecked();
    await expect(game(page)).not.toContainText('Bot');

    await page.goto('./');
    await expect(drawer(page, 'Level')).toContainText('Rooms');
    await expect(drawer(page, 'Players')).toContainText('Solo');
    await expectStatus(page, 'ready');
  });
});

test('after a choice with the mouse, an arrow key starts the game', async ({ page }) => {
  await page.goto(CIRCUIT);
  await page.getByRole('radio', { name: 'Beginner' }).click();
  await expect(game(page)).toContainText('Lives');
  await page.getByRole('button', { name: 'Switch between' }).click();
  await page.getByLabel('Language').focus();
  await page.getByLabel('Language').selectOption('zh-Hans');
  await page.keyboard.press('ArrowRight');
  await expectStatus(page, 'playing');
  await expect(page.getByRole('radio', { name: '新手' })).toBeChecked();
});

test('a copied link opens the same game in another browser, where it can be raced', async ({
  page,
  browser,
}) => {
  await page.goto(DEAD_END);
  await finishGame(page);
  const url = await copied(page, game(page).getByRole('button', { name: 'Copy replay link' }));

  const other = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await other.goto(url);
  await expect(other.getByRole('slider')).toHaveAttribute('aria-valuetext', '2 of 2, score 1');
  await link(other, 'Race this ghost').click();
  await finishGame(other);
  await expect(part(other, 'lead')).toHaveText('0');
  expect(await stored(other)).not.toHaveProperty('snakekit:scores');
  await other.context().close();
});

test('two tabs keep both scores, and a turn-based game has a table of its own', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(DEAD_END), other.goto(DEAD_END)]);
  await finishGame(page);
  await finishGame(other);
  const best = page.getByRole('list', { name: 'Best scores' }).getByRole('listitem');
  await expect(best).toHaveCount(2);

  await part(page, 'turn-based').click();
  await part(page, 'start').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('list', { name: 'Turn-based' }).getByRole('listitem')).toHaveCount(1);
  await expect(best).toHaveCount(2);
  await link(page, 'Watch: 1').first().click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /score 1$/);
});

test('Trails brings an opponent, whom the player can send away', async ({ page }) => {
  await page.goto('./');
  await drawer(page, 'Modes').click();
  await page.getByRole('checkbox', { name: /trails/i }).click();
  await expect(drawer(page, 'Players')).toContainText('Medium bot');
  await drawer(page, 'Players').click();
  await page.getByRole('radio', { name: 'Solo' }).click();
  await expect(page).toHaveURL(/v=1&modes=trails$/);
});

test('a link opens with the marks of a sentence after it', async ({ page }) => {
  for (const [index, marks] of ['！', '？快来', '）。', '”', '…', '!)'].entries()) {
    const preset = index % 2 ? 'Rush' : 'Paper';
    await page.goto(`./#/play?v=1&preset=${preset.toLowerCase()}${marks}`);
    await expect(page.getByRole('radio', { name: preset })).toBeChecked();
  }
});
