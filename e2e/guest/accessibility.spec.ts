import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { expect, expectStatus, part, press, STEPWISE, test } from './testing/fixtures';
import { showStatus, STATUSES } from './testing/screens';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Loads axe once for a page: its Playwright wrapper would load it, and open a tab, for each of many runs. */
async function loadAxe(page: Page): Promise<() => Promise<string[]>> {
  const wrapper = createRequire(import.meta.url).resolve('@axe-core/playwright');
  await page.evaluate(readFileSync(createRequire(wrapper).resolve('axe-core/axe.min.js'), 'utf8'));
  const options = JSON.stringify({ runOnly: WCAG_22_AA, resultTypes: ['violations'] });
  return () =>
    page.evaluate(`axe.run('#slot', ${options}).then(({ violations }) =>
      violations.flatMap(({ nodes }) => nodes.map((node) => node.target + ' ' + node.failureSummary)))`);
}

const MEDIA = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'forced colours': { forcedColors: 'active' },
} as const;

for (const [name, media] of Object.entries(MEDIA)) {
  test(`axe finds nothing in any status, theme or preset: ${name}`, async ({ page, open }) => {
    test.slow();
    await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
    await open();
    const violations = await loadAxe(page);
    const looks = await page.evaluate(() => [
      ['default', { caption: 'Caption' }] as const,
      [
        'promotion',
        { prize: { text: 'Tea', code: 'TEA', link: { href: '/', text: 'Shop' } }, rules: { winScore: 9 } },
      ] as const,
      ...Object.entries(kit.themes.themes).map(
        ([key, theme]) => [key, { theme, caption: 'Caption' }] as const,
      ),
      ...Object.entries({ ...kit.presets }).map(
        ([key, preset]) => [key, { preset, returnAfter: 1e6 }] as const,
      ),
    ]);
    for (const [look, props] of looks) {
      for (const status of STATUSES) {
        await showStatus(page, status, { ...props, dpad: 'always' });
        await expectStatus(page, status);
        expect.soft(await violations(), `${look}, ${status}`).toEqual([]);
      }
    }
  });
}

test('the focus stays in the game, and shows, from screen to screen', async ({ page, open }) => {
  await open({ turnBased: true, rules: { height: 4 } });
  const board = page.getByRole('application', { name: 'Snake board' });
  const expectOnBoard = async (status: string) => {
    await expectStatus(page, status);
    await expect(board).toBeFocused();
    await expect(board).toHaveCSS('outline-style', 'solid');
  };
  await part(page, 'start').press('Enter');
  await expectOnBoard('playing');
  await press(page, 'Tab', 'Space');
  await expectOnBoard('playing');
  await press(page, 'Tab', 'Tab', 'Enter');
  await expectOnBoard('ready');
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await expectOnBoard('over');
  await press(page, 'Tab', 'Enter');
  await expectOnBoard('playing');
});

test('the first Tab lands on the board, and no Tab on an idle button', async ({ page, open }) => {
  await open({});
  for (const name of ['board', 'start', 'turn-based', 'sound']) {
    await press(page, 'Tab');
    await expect(part(page, name)).toBeFocused();
  }
});

test('the live region tells status and score, without chatter', async ({ page, open }) => {
  const foodAt = Array.from({ length: 12 }, (_, index) => ({ x: 4 + index, y: 1 }));
  await open({ rules: { speed: 40, start: { head: { x: 3, y: 1 } }, foodAt: [...foodAt, { x: 0, y: 9 }] } });
  await expect(part(page, 'announcer')).toBeEmpty();
  const said = await part(page, 'announcer').evaluateHandle((region) => {
    const lines: string[] = [];
    new MutationObserver(() => lines.push(region.textContent)).observe(region, { childList: true });
    kit.game.start();
    return lines;
  });
  await expectStatus(page, 'over');
  const lines = await said.jsonValue();
  expect(lines.slice(0, 2).join()).toMatch(/^Get ready,Score: \d+\.$/);
  expect(lines.at(-1)).toBe('Game over: Score 12. The snake hit the edge. New best!');
  expect(lines.length).toBeLessThan(8);
});

test('reduced motion leaves nothing animated', async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(STEPWISE);
  await expect(page.locator('.sk-card')).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.sk-card')).toHaveCSS('animation-name', 'sk-appear');
});

test('under forced colours the edge of the board still shows', async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open({});
  await expect(part(page, 'board')).toHaveCSS('border-top-style', 'solid');
});
