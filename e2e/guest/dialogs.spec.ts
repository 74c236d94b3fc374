import { readFileSync } from 'node:fs';
import { bundle } from '../bundle';
import { expect, expectStatus, part, press, test } from './testing/fixtures';

const manual = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const examples = [...manual.matchAll(/```tsx\n([^]*?)```/g)].map(([, code]) => code!);

const MOUNT = `
  import { createRoot } from 'react-dom/client';
  addEventListener('DOMContentLoaded', () => createRoot(document.querySelector('#slot')).render(<Break />));`;

/** The manual's recipe that holds `mark`, as a page's script. */
function bundleRecipe(mark: string): Promise<string> {
  const contents = examples.find((code) => code.includes(mark))! + MOUNT;
  return bundle('development', { stdin: { contents, loader: 'tsx', resolveDir: import.meta.dirname } });
}

test.use({ viewport: { width: 844, height: 390 } });

for (const mark of ['<dialog', '@radix-ui', '@mui']) {
  test(`in the recipe with ${mark}, the game fits, and Esc pauses, quits and then closes`, async ({
    page,
    open,
  }) => {
    const script = await bundleRecipe(mark);
    await open(undefined, { script: () => script });
    for (let opening = 0; opening < 2; opening++) {
      await page.getByRole('button', { name: 'Take a break' }).click();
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
