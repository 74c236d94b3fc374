import { expect, type Page, test } from '@playwright/test';
import { loadHarness } from './page';

const SIDE = 12;
const FRAME_MS = 16;

/** Marks the middle of the head in cyan and its nose in magenta. */
const MARKED = {
  art: {
    mouth: [],
    pupils: [],
    head: [
      { path: 'M12 12h.01', line: 5, color: '#0ff' },
      { path: 'M12 5h.01', line: 5, color: '#f0f' },
    ],
  },
};

async function start(page: Page, motion: 'smooth' | 'step') {
  await page.clock.install({ time: 0 });
  await loadHarness(page);
  await page.clock.pauseAt(60_000);
  const rules = {
    width: SIDE,
    height: SIDE,
    speed: 5,
    start: { head: { x: 3, y: 8 } },
    foodAt: [{ x: 0, y: 0 }],
  };
  await page.evaluate((props) => window.harness.render(props), { rules, motion, theme: MARKED });
  await page.locator('[data-part="board"]').focus();
  await page.keyboard.press('ArrowRight');
}

/** Where the head is drawn, in cells, and which way its nose points. */
async function head(page: Page) {
  const [middle, nose] = await page.evaluate(() =>
    [
      [0, 255, 255],
      [255, 0, 255],
    ].map((color) => window.harness.centreOf(document.querySelector('canvas')!, color)),
  );
  const [across, down] = [nose!.x - middle!.x, nose!.y - middle!.y];
  const facing =
    Math.abs(across) > Math.abs(down) ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up';
  return { x: middle!.x * SIDE - 0.5, y: middle!.y * SIDE - 0.5, facing };
}

for (const motion of ['smooth', 'step'] as const) {
  test(`a turn shows on the first frame after its key, in ${motion} motion`, async ({ page }) => {
    await start(page, motion);
    await page.clock.runFor(460);
    expect((await head(page)).facing).toBe('right');

    await page.keyboard.press('ArrowUp');
    await page.clock.runFor(FRAME_MS);
    const { facing, y } = await head(page);
    expect(facing).toBe('up');
    // The move itself is still to come.
    expect(y).toBeCloseTo(8, 1);
  });
}

for (const wait of [450, 520, 590]) {
  test(`a key ${wait} ms into a game turns the snake in the cell that its head is seen entering`, async ({
    page,
  }) => {
    await start(page, 'smooth');
    await page.clock.runFor(wait);
    const before = await head(page);
    await page.keyboard.press('ArrowUp');
    await page.clock.runFor(500);
    const after = await head(page);

    expect(after.y).toBeLessThan(7);
    expect(after.x).toBeCloseTo(Math.ceil(before.x - 0.02), 1);
  });
}

test('the head glides at an even pace, round a corner too', async ({ page }) => {
  await start(page, 'smooth');
  await page.clock.runFor(300);
  await page.keyboard.press('ArrowUp');
  let last = await head(page);
  for (let frame = 0; frame < 14; frame++) {
    await page.clock.runFor(FRAME_MS);
    const next = await head(page);
    expect(next.x - last.x + last.y - next.y).toBeCloseTo((5 * FRAME_MS) / 1000, 1);
    last = next;
  }
  expect(last.y).toBeLessThan(7.8);
});

test('a crash and a cheer end within 1.2 s, and then no frame is asked for', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await loadHarness(page);
  await page.clock.pauseAt(60_000);
  const frames = await page.evaluateHandle(async () => {
    const frames = { count: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (frames.count++, request(callback));
    const view = window.harness.mount({ rules: { start: { head: { x: 5, y: 0 } } } });
    await view.repaint();
    await view.move(['up']);
    view.send('cheer');
    return frames;
  });
  await page.clock.runFor(1200);
  const { count } = await frames.jsonValue();
  expect(count).toBeGreaterThan(10);
  await page.clock.runFor(2000);
  expect(await frames.jsonValue()).toEqual({ count });
});

test('a celebration goes on through a change of look', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await loadHarness(page);
  await page.clock.pauseAt(60_000);
  const view = await page.evaluateHandle(() => {
    const view = window.harness.mount({ fog: 2 });
    view.send('cheer');
    view.liftFog();
    return view;
  });
  const pictures = new Set();
  for (let sample = 0; sample < 4; sample++) {
    await page.clock.runFor(100);
    pictures.add(await view.evaluate(async ({ canvas, repaint }) => (await repaint(), canvas.toDataURL())));
  }
  expect(pictures.size).toBe(4);
});
