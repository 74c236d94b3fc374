import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  button,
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

const SCRIPT_BUDGET = 138_500;

for (const [locale, lang, start] of [
  ['en-GB', 'en', 'Play'],
  ['zh-CN', 'zh-Hans', '开始'],
  ['zh-TW', 'zh-Hant', '開始'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("Play speaks the browser's language, within its budget of script", async ({ page, site }) => {
      await page.goto('./', { waitUntil: 'networkidle' });
      await expect(part(page, 'start')).toHaveText(start);
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      const scripts = site.served.filter((file) => file.endsWith('.js'));
      const bytes = scripts.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
      console.log(`Play in ${lang}: ${bytes} bytes of gzipped script`);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
    });
  });
}

onDesktopAndPhone((press, isPhone) => {
  test('every page is accessible in the dark and in Chinese, and the choice is kept', async ({ page }) => {
    await page.emulateMedia({ colorScheme: isPhone ? 'dark' : 'light', reducedMotion: 'reduce' });
    await page.goto('./');
    if (!isPhone) await press(button(page, 'Switch between light and dark'));
    await press(drawer(page, 'Modes'));
    await page.getByLabel('Language').selectOption(isPhone ? 'zh-Hant' : 'zh-Hans');
    await expect(page.locator('html')).toHaveAttribute('lang', /zh/);
    for (const name of ['play', 'build', 'edit', 'watch']) {
      if (name !== 'play') await press(page.locator(`nav [href="#/${name}"]`));
      await expect(page.locator(`nav [href="#/${name}"]`)).toHaveAttribute('aria-current', 'page');
      await expect(page.getByRole('heading', { level: 1 })).toContainText('。');
      await expectAccessible(page);
    }
    await page.goto('./');
    await expect(page).toHaveTitle(isPhone ? '遊戲 · Snakekit' : '游戏 · Snakekit');
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(12, 22, 24)');
    await expect(part(page, 'board')).toHaveCSS('background-color', /^rgb\(\d\d, \d\d, \d\d\)/);
  });
});

test('the palette needs no light-dark(), which Chrome 120 and Safari 17.2 lack', ({ dist }) => {
  const sheets = readdirSync(join(dist, 'assets')).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(join(dist, 'assets', name), 'utf8')).join('');
  expect(css).toContain('--field:');
  expect(css).not.toContain('light-dark(');
});

test('no link, good or damaged, changes what is stored', async ({ page }) => {
  await page.goto(DEAD_END);
  await finishGame(page);
  const replayLink = (await game(page).getByRole('link', { name: 'Watch' }).getAttribute('href'))!;
  await page.getByRole('radio', { name: 'Rush' }).click();
  await link(page, 'Edit').click();
  await button(page, 'Vault').click();
  const before = await stored(page);
  expect(Object.keys(before)).toEqual(
    expect.arrayContaining(['snakekit:scores', 'snakekit:setup', 'snakekit:levels']),
  );

  const damaged = [
    '#/nowhere',
    '#/play?v=2&preset=paper',
    '#/play?v=1&preset=pap',
    '#/play?v=1&theme=constructor',
    '#/play?v=1&modes=twin,%E0%A4%A',
    '#/play?v=1&modes=constructor',
    '#/play?v=1&custom=8x8-2orf',
    '#/play?v=1&daily=2027-02-30',
    '#/play?v=1&ghost=abc',
    '#/build?v=1&theme=ne',
    '#/build?v=1&rules.wid',
    '#/edit?v=1&level=9x9-3w',
    replayLink.slice(0, -3),
    '#/watch?v=1&replay=',
  ];
  const notice = page.getByRole('alert').filter({ hasText: 'This link is damaged' });
  for (const hash of damaged) {
    await page.goto('./#/play?v=1&preset=wormy&level=rooms');
    await expect(drawer(page, 'Level')).toContainText('Rooms');
    await expect(notice).toHaveCount(0);
    await page.goto(`./${hash}`);
    await expect(notice, hash).toBeVisible();
  }
  expect(await stored(page)).toEqual(before);
});

test('data from a newer release is left alone, and saving goes on beside it', async ({ page }) => {
  const newer = Object.fromEntries(
    ['scores', 'setup', 'levels', 'preferences'].map((name) => [`snakekit:${name}`, '{"version":2}']),
  );
  await page.goto('./');
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, newer);
  await page.goto(DEAD_END);
  await finishGame(page);
  await expect(page.getByRole('list', { name: 'Best scores' })).toBeVisible();
  await page.getByRole('radio', { name: 'Rush' }).click();
  await button(page, 'Switch between light and dark').click();
  await link(page, 'Edit').click();
  await button(page, 'Vault').click();
  await expect(page.getByRole('alert')).toContainText('is set aside');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Vault' })).toBeChecked();
  expect(await stored(page)).toMatchObject(newer);
});

test('a page that cannot load says so, and the others still work', async ({ page, site }) => {
  await page.goto('./');
  await expectStatus(page, 'ready');
  site.stop();
  await link(page, 'Build').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.goBack();
  await expectStatus(page, 'ready');
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, leaves Storybook to the server, and works offline', async ({
    page,
    site,
    dist,
  }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = JSON.parse(readFileSync(join(dist, 'manifest.webmanifest'), 'utf8'));
    expect(manifest).toMatchObject({ start_url: './', scope: './', display: 'standalone' });
    for (const { src } of manifest.icons) expect((await page.request.get(src)).ok()).toBe(true);
    expect(site.served.filter((file) => file.startsWith(join(dist, 'storybook')))).toEqual([]);
    const [storybook] = await Promise.all([
      page.waitForResponse(`${site.url}storybook/`),
      link(page, 'Storybook').click(),
    ]);
    expect(storybook.fromServiceWorker()).toBe(false);

    site.stop();
    await page.goto(DEAD_END.replace('#', '?from=a-friend#'));
    await finishGame(page);
    for (const [name, heading] of [
      ['Build', 'Make it yours.'],
      ['Journey', 'Five worlds to eat through.'],
      ['Edit', 'Draw a level.'],
      ['Watch', 'Watch it fill the board.'],
    ]) {
      await page.getByRole('navigation').getByRole('link', { name }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    }
    await page.getByLabel('Language').selectOption('zh-Hant');
    await expect(page).toHaveTitle('觀看 · Snakekit');
  });
});

/** Runs in the page: the boxes that are too narrow for what they hold, and the words that are broken across lines. */
function misfits(): string[] {
  const boxes = [document.documentElement, ...document.querySelectorAll('.tile, summary > span')];
  const found = boxes
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => box.textContent!.slice(0, 20));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    for (const { 0: word, index } of text.textContent!.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
    }
  }
  return found;
}

test('with large text on a phone, no page scrolls sideways and no word is cut', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const address of [
    'play?v=1&modes=twin,fog,dimensions',
    'edit?v=1&goal=score-5-30&speed=rising&level=6x6-7or28o',
    'watch',
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.locator(`nav [aria-current][href="#/${address.split('?')[0]}"]`)).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await page.evaluate(() => {
      for (const drawer of document.querySelectorAll('details'))
        Object.assign(drawer, { name: '', open: true });
    });
    await expect(page.locator('details > summary:only-child')).toHaveCount(0);
    for (const width of [320, 360, 390]) {
      await page.setViewportSize({ width, height: 844 });
      for (const size of ['100%', '150%', '200%']) {
        await page.evaluate((size) => void (document.documentElement.style.fontSize = size), size);
        expect.soft(await page.evaluate(misfits), `${address}, ${width} px, ${size}`).toEqual([]);
      }
    }
  }
});
