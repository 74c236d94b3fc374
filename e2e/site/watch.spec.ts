import {
  button,
  DEAD_END,
  expect,
  expectAccessible,
  finishGame,
  game,
  link,
  onDesktopAndPhone,
  test,
} from './fixtures';

onDesktopAndPhone((press) => {
  test('the autopilot fills a board flat out, and the plot follows', async ({ page }) => {
    await page.goto('./');
    await press(link(page, 'Watch'));
    await page.getByRole('slider', { name: 'Speed' }).press('End');
    await press(page.getByRole('radio', { name: '6 × 6' }));
    await page.getByRole('img', { name: 'The autopilot’s game' }).scrollIntoViewIfNeeded();
    await expect(page.getByRole('status')).toContainText('Board filled in');
    await expect(page.getByRole('img', { name: /^Length 36 after/ })).toBeVisible();
    await expectAccessible(page);
  });

  test('the result screen leads to the replay, and Back to the game', async ({ page }) => {
    await page.goto(DEAD_END);
    await finishGame(page);
    await press(game(page).getByRole('link', { name: 'Watch' }));
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', '2 of 2, score 1');
    await expectAccessible(page);
    const url = page.url();
    await press(link(page, 'Autopilot'));
    await expect(page.getByRole('slider', { name: 'Speed' })).toBeVisible();
    await page.getByLabel('Paste a replay').fill(url.slice(0, -3));
    await press(button(page, 'Open'));
    await expect(page.getByRole('alert')).toContainText('damaged');
    await expect(page.getByLabel('Paste a replay')).toHaveValue(url.slice(0, -3));
    await page.getByLabel('Paste a replay').fill(`Beat this: <${url}>. Good luck`);
    await press(button(page, 'Open'));
    await expect(page).toHaveURL(url);
    for (let steps = 0; steps < 3; steps++) await page.goBack();
    await expect(page.getByRole('list', { name: 'Best scores' })).toBeVisible();
  });
});

test('flat out, a large game is spread over frames, and can be paused', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/watch');
  await page.getByRole('radio', { name: '50 × 50' }).click();
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expect(page.getByRole('img', { name: 'Length 1 after 0 moves' })).toBeVisible();
  await button(page, 'Pause').evaluate(async (pause: HTMLElement) => {
    pause.click();
    for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
    pause.click();
  });
  await expect(page.getByRole('img', { name: /^Length \d+ after [1-9]/ })).toBeVisible();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('status')).toBeEmpty();
});
