import { recipe } from './testing/recipe';
import { expect, expectStatus, part, press, test } from './testing/fixtures';

const WAITING = '<ExportButton job={() => new Promise((resolve) => (window.finishJob = resolve))} />';

test.use({ viewport: { width: 844, height: 390 } });

for (const [mark, element, opener] of [
  ['<dialog', WAITING, 'Export'],
  ['@radix-ui', '<Break />', 'Take a break'],
  ['@mui', '<Break />', 'Take a break'],
] as const) {
  test(`in the recipe with ${mark}, the game fits, and Esc pauses, quits and then closes`, async ({
    page,
    open,
  }) => {
    const script = await recipe('dialog', mark, element);
    await open(undefined, { script: () => script });
    for (let opening = 0; opening < 2; opening++) {
      await page.getByRole('button', { name: opener }).click();
      await expect(part(page, 'board')).toBeFocused();
      await expect(part(page, 'root')).toBeInViewport({ ratio: 0.99 });
      await press(page, 'Enter', 'Escape');
      await expectStatus(page, 'paused');
      await press(page, 'Escape');
      await expectStatus(page, 'ready');
      await expect(page.getByRole('dialog')).toBeVisible();
      await press(page, 'Escape');
      await expect(part(page, 'root')).toHaveCount(0);
    }
  });
}

test('the waiting dialog tells when the job is done, and keeps a game that was closed', async ({
  page,
  open,
}) => {
  const script = await recipe('dialog', '<dialog', WAITING);
  await open(undefined, { script: () => script });
  const opener = page.getByRole('button', { name: 'Export' });
  await opener.click();
  await expect(page.getByRole('dialog')).toContainText('Exporting…');
  await part(page, 'turn-based').click();
  await part(page, 'start').click();
  await press(page, 'ArrowUp', 'Escape');
  await page.evaluate('finishJob()');
  await expect(page.getByRole('dialog')).toContainText('Your export is ready.');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('status')).toHaveText('Your export is ready.');
  await opener.click();
  await expectStatus(page, 'paused');
});

test('Esc pauses even if the host has prevented its default', async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    addEventListener('keydown', (event) => event.preventDefault(), { capture: true });
    kit.show({ turnBased: true });
    kit.game.start();
  });
  await press(page, 'Escape');
  await expectStatus(page, 'paused');
});

test('a board that a portal takes out of its root gives an error that says what to do', async ({
  page,
  open,
}) => {
  await open(undefined, { body: '<div id="slot"></div><aside></aside>' });
  const errors = await page.evaluateHandle(() => {
    const { h, SnakeRoot, SnakeBoard, SnakeOverlay } = kit;
    const errors: string[] = [];
    const portal = kit.createPortal(h(SnakeBoard, null, h(SnakeOverlay)), document.querySelector('aside')!);
    kit.render(
      h(kit.React.StrictMode, null, h(SnakeRoot, { onError: (error) => errors.push(error.message) }, portal)),
    );
    return errors;
  });
  await expect(page.getByRole('alert')).toContainText('Put <SnakeRoot> inside the portal');
  expect(await errors.jsonValue()).toEqual([expect.stringContaining('Put <SnakeRoot> inside the portal')]);
});
