import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { FrameLocator, Page } from '@playwright/test';
import { expect, test } from './testing/fixtures';

/** Adds to the kit's script a game that is won at once, in a shadow root as the element has it. */
const winning = (href: string) => (kitScript: string) => `${kitScript};
  addEventListener('load', () => {
    const prize = { text: 'Tea', code: 'TEA20', link: { href: '${href}', text: 'To the shop' } };
    const rules = { winScore: 1, start: { head: { x: 5, y: 5 } }, foodAt: [{ x: 6, y: 5 }] };
    kit.show({ prize, rules, turnBased: true }, document.querySelector('#slot').attachShadow({ mode: 'open' }));
    kit.game.start();
    kit.game.turn('right');
  });`;

async function expectToCopy(page: Page, game: Page | FrameLocator): Promise<void> {
  await game.getByRole('button', { name: 'Copy' }).click();
  await expect(game.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue('TEA20');
}

test("in a sandboxed frame, a prize's code is copied and its link opens a tab", async ({
  page,
  open,
  site,
}) => {
  const shop = site.publish({ body: 'The shop' });
  const game = site.publish({ script: winning(shop) });
  const body = `<input><iframe sandbox="allow-scripts allow-popups" width="600" height="600" src="${game}"></iframe>`;
  await open(undefined, { body });
  const frame = page.frameLocator('iframe');
  await expectToCopy(page, frame);
  const [tab] = await Promise.all([page.waitForEvent('popup'), frame.getByRole('link').click()]);
  await expect(tab).toHaveURL(shop);
});

test("in a file, a prize's code is copied", async ({ page, site }, testInfo) => {
  const file = testInfo.outputPath('game.html');
  await writeFile(
    file,
    `<input><div id="slot"></div><script src="${site.publish({ script: winning('/') })}.js"></script>`,
  );
  await page.goto(pathToFileURL(file).href);
  await expectToCopy(page, page);
});
