import type { Page } from '@playwright/test';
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

/** A snake with food two cells ahead. */
const LANE = '9x8-27o2orof40o';

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(`Arrow${key}`);
}

test.use({ reducedMotion: 'reduce' });

onDesktopAndPhone((tap) => {
  test('Play offers the journey, whose unfinished stage and map outlast a reload', async ({ page }) => {
    await page.goto('./');
    await tap(page.locator('.play-side a.journey-offer'));
    await expect(part(page, 'goal')).toBeVisible();
    await tap(part(page, 'turn-based'));
    await tap(part(page, 'start'));
    await press(page, 'Up Up');
    await page.reload();
    await expectStatus(page, 'paused');
    await expectAccessible(page);
    await tap(part(page, 'to-map'));
    await expect(page.getByRole('button', { name: /^Stage 1,/ })).toBeFocused();
    await expect(part(page, 'board')).toBeHidden();
    await expectAccessible(page);
  });
});

test('a stage from the editor is shared by link, cleared, and sent back as a challenge', async ({ page }) => {
  await page.goto(`./#/edit?v=1&level=${LANE}`);
  await page.getByLabel('Name', { exact: true }).fill('<b>Mine</b>.');
  await drawer(page, 'Goal and speed').click();
  await page.getByRole('combobox', { name: 'Goal' }).selectOption('Puzzle');
  await page.getByLabel('Foods').fill('1');
  await page.keyboard.press('Enter');
  await page.reload();
  expect(await copied(page, button(page, 'Copy as code'))).toContain(
    "{ type: 'solve', count: 1, moves: 40 }",
  );
  const address = await copied(page, button(page, 'Copy link'));
  const before = await stored(page);

  await page.goto(address);
  await expect(part(page, 'title')).toHaveText('<b>Mine</b>.');
  await press(page, 'Down Right Right Up');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expectAccessible(page);
  const challenge = await copied(page, button(page, 'Copy challenge link'));

  await part(page, 'screen').getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '4');
  await link(page, 'Race this ghost').click();
  await expect(page).toHaveURL(challenge);
  await expect(page.getByRole('heading', { name: 'You are challenged.' })).toBeVisible();
  await press(page, 'Right Right');
  await expect(part(page, 'title')).toHaveText('You beat the ghost!');
  expect(await stored(page)).toEqual(before);

  await page.goto(challenge.replace('solve-1-40', 'solve-1-30'));
  await expect(page.getByRole('alert')).toContainText('This stage has changed');
  await link(page, 'Open in the editor').click();
  await expect(drawer(page, 'Goal and speed')).toContainText('Puzzle');
});

test('a turn-based run is told to the one who sends it, and to the one who gets it', async ({ page }) => {
  await page.goto(`./#/journey?v=1&goal=eat-1&level=${LANE}`);
  await expect(page.locator('.key-list')).not.toContainText('map');
  await part(page, 'turn-based').click();
  await part(page, 'start').click();
  await press(page, 'Right Right');
  await expect(part(page, 'screen')).toContainText('This run was turn-based');
  await part(page, 'screen').getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByText('It was played turn-based')).toBeVisible();
  await link(page, 'Race this ghost').click();
  await expect(part(page, 'screen')).toContainText('The ghost played turn-based');
});
