// Runs the plain HTML of the guides, as it is written there, against the real script.
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { openFolder } from './folder';

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 360, height: 640 } });

let folder, faults;
test.beforeAll(async () => void (folder = await openFolder()));
test.afterAll(() => folder.close());
test.afterEach(() => expect(faults).toEqual([]));

const htmlOf = (guide: string): string =>
  /^```html\n([^]*?)^```/m.exec(readFileSync(`docs/guides/${guide}.md`, 'utf8'))![1]!;

async function open(page: Page, html: string) {
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(folder.publish(html));
}

const snapshotOf = (page: Page) => page.locator('snake-game').evaluate((game) => game.snapshot());

/** The next step towards the food with this label, round the snake and the other answers. */
function stepTo(label: string, { food, snakes: [{ body }], width, height }): string {
  const steps = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
  const goal = food.find((each) => each.label === label);
  const seen = new Set([...body, ...food.filter((each) => each !== goal)].map(({ x, y }) => `${x},${y}`));
  const ways = [{ ...body[0], first: undefined }];
  for (const way of ways) {
    if (way.x === goal.x && way.y === goal.y) return `Arrow${way.first}`;
    for (const [name, [across, down]] of Object.entries(steps)) {
      const [x, y] = [(way.x + across + width) % width, (way.y + down + height) % height];
      if (!seen.has(`${x},${y}`)) ways.push({ x, y, first: way.first ?? name });
      seen.add(`${x},${y}`);
    }
  }
  throw new Error(`No way to ${label}`);
}

async function eat(page: Page, label: string) {
  let game = await snapshotOf(page);
  while (game.food.some((food) => food.label === label)) {
    await page.keyboard.press(stepTo(label, game));
    await expect.poll(async () => (await snapshotOf(page)).tick).toBeGreaterThan(game.tick);
    game = await snapshotOf(page);
  }
}

test('the quiz asks in turn, lists the misses, and forgets them in the next game', async ({ page }) => {
  await open(page, htmlOf('quiz').replace('"lives"', '"seed":1,"lives"'));
  await page.locator('[data-part=turn-based]').click();
  await page.locator('[data-part=start]').click();
  await expect(page.locator('[data-part=question]')).toContainText('“butterfly”');
  await eat(page, 'Schildkröte');
  await expect(page.locator('[data-part=lives]')).toHaveText('2');
  await expect(page.locator('[data-part=question]')).toContainText('“owl”');
  await eat(page, 'Eule');
  await expect(page.locator('[data-part=root]')).toHaveAttribute('data-status', 'won');
  await expect(page.getByText('To practise: butterfly = Schmetterling', { exact: true })).toBeVisible();
  await page.locator('[data-part=start]').click();
  await expect(page.locator('#misses')).toBeEmpty();
});

test('the graph is eaten, and laid out again', async ({ page }) => {
  await page.clock.install();
  await open(page, htmlOf('graph'));
  const counts = new Set<number>();
  await expect(async () => {
    await page.clock.runFor(400);
    const { length } = (await snapshotOf(page)).food;
    counts.add(length);
    expect(counts.has(0) && length > 0).toBe(true);
  }).toPass({ intervals: [0] });
});

test('the header fills the width, leaves the focus to a form, and can be stopped', async ({ page }) => {
  await open(page, `${htmlOf('header')}<input>`);
  await page.keyboard.press('Tab');
  await expect.poll(async () => (await snapshotOf(page)).tick).toBeGreaterThan(1);
  await expect(page.locator('input')).toBeFocused();
  expect((await page.locator('canvas').first().boundingBox())!.width).toBeGreaterThan(330);
  await page.locator('snake-game').evaluate((game) => game.pause());
  await expect(page.locator('[data-part=root]')).toHaveAttribute('data-status', 'paused');
});
