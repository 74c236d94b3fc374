import { expect, type Page, test } from '@playwright/test';
import type { Theme } from '@snakekit/react-snake';
import { startServer } from '../server';
import { loadHarness } from './page';

const MAGENTA = [255, 0, 255];
const CYAN = [0, 255, 255];
const APPLE = [230, 46, 53];
const RULES = { width: 10, height: 10, start: { head: { x: 5, y: 5 } }, foodAt: [{ x: 8, y: 2 }] };

const svg = (viewBox: string, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes}</svg>`;
const inline = (file: string) => `data:image/svg+xml,${encodeURIComponent(file)}`;
const WIDE = svg('0 0 2 1', '<path d="M0 0h2v1H0z" fill="#f0f"/>');
/** Magenta above cyan. */
const FLAG = svg('0 0 2 2', '<path d="M0 0h2v1H0z" fill="#f0f"/><path d="M0 1h2v1H0z" fill="#0ff"/>');

async function show(page: Page, theme: Theme) {
  const errors = await page.evaluateHandle(
    async ([rules, theme]) => {
      const errors: string[] = [];
      const onError = ({ message }: Error) => errors.push(message);
      window.harness.render({ rules, theme, onError, style: { width: 416 } });
      await window.harness.painted();
      return errors;
    },
    [RULES, theme] as const,
  );
  return () => errors.jsonValue();
}

/** The colour at a place, in cells from the top left corner. */
const colorAt = (page: Page, x: number, y: number) =>
  page.evaluate(
    ([x, y]) => window.harness.colorAt(document.querySelector('canvas')!, x! / 10, y! / 10),
    [x, y],
  );

test.beforeEach(({ page }) => loadHarness(page));

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('a picture keeps its proportions and a sharp edge', async ({ page }) => {
    await show(page, { art: { things: { food: [{ image: inline(WIDE) }] } } });
    await expect.poll(() => colorAt(page, 8.03, 2.5)).toEqual(MAGENTA);
    // A pixel of the screen is 1/120 of a cell.
    expect(await colorAt(page, 8.5, 2.26)).toEqual(MAGENTA);
    expect(await colorAt(page, 8.5, 2.24)).toEqual(await colorAt(page, 8.5, 2.05));
  });
});

for (const [upright, x, y] of [
  [false, 5.8, 5.7],
  [true, 5.3, 5.2],
] as const) {
  test(`a head ${upright ? 'stays upright' : 'turns'}, with no stock eyes over it`, async ({ page }) => {
    await show(page, { art: { head: [{ image: inline(FLAG), upright }] } });
    await expect.poll(() => colorAt(page, x, y)).toEqual(MAGENTA);
    expect(await colorAt(page, 5.46, 5.75)).toEqual(CYAN);
  });
}

test('a text is drawn in its colour', async ({ page }) => {
  await show(page, { art: { foods: [[{ text: 'I', color: '#f0f' }]] } });
  expect(await colorAt(page, 8.5, 2.5)).toEqual(MAGENTA);
});

test('a backdrop shows again behind the snake', async ({ page }) => {
  await show(page, { art: { backdrop: { image: inline(FLAG) } } });
  await expect.poll(() => colorAt(page, 0.1, 0.1)).toEqual(MAGENTA);
  expect(await colorAt(page, 4.5, 5.5)).not.toEqual(CYAN);
  await page.locator('[data-part="board"]').press('ArrowRight');
  await expect.poll(() => colorAt(page, 4.5, 5.5)).toEqual(CYAN);
});

test('the stock art stands in while a picture loads and after one fails, which is reported once', async ({
  page,
}) => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  // A picture from another origin would keep the test from reading the canvas.
  await page.route('http://localhost/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  await loadHarness(page);
  await page.route('**/slow.svg', async (route) => {
    await released;
    await route.fulfill({ contentType: 'image/svg+xml', body: WIDE });
  });
  const broken = [{ image: 'data:image/png,broken' }];
  const errors = await show(page, {
    art: { things: { food: [{ image: '/slow.svg' }] }, segment: broken, head: broken },
  });
  await expect.poll(errors).toEqual(['A picture did not load: data:image/png,broken']);
  expect(await colorAt(page, 8.5, 2.6)).toEqual(APPLE);
  expect(await colorAt(page, 5.36, 5.86)).toEqual([255, 255, 255]);

  release();
  await expect.poll(() => colorAt(page, 8.5, 2.6)).toEqual(MAGENTA);
  expect(await errors()).toHaveLength(1);
});

test("a meal's score floats up from it, and goes", async ({ page }) => {
  const [early, late, after] = await page.evaluate(async (rules) => {
    const { mount, centreOf } = window.harness;
    let now = 1000;
    performance.now = () => now;
    // Nothing else in this theme is white.
    const view = mount({ rules: { ...rules, foodAt: [{ x: 6, y: 5 }] }, theme: 'rush' });
    await view.repaint();
    await view.move(['right']);
    const heights = [];
    for (const wait of [200, 300, 500]) {
      now += wait;
      await view.frame(1);
      heights.push(centreOf(view.canvas, [255, 255, 255]).y * 10);
    }
    return heights;
  }, RULES);
  expect(early).toBeLessThan(5.5);
  expect(late).toBeLessThan(early! - 0.1);
  expect(after).toBeNaN();
});

test.describe('pictureOf', () => {
  /** The card of a short game, with the number of its magenta pixels. */
  const card = (page: Page, options: object, turns = 3, rules: object = RULES) =>
    page.evaluate(
      async ([rules, options, turns, magenta]) => {
        const { pictureOf, encodeReplay, pixels } = window.harness;
        const errors: string[] = [];
        const replay = encodeReplay(
          { ...rules, seed: 1, foodAt: [{ x: 7, y: 5 }] },
          Array(turns).fill('right'),
        );
        const blob = await pictureOf(replay, { ...options, onError: ({ message }) => errors.push(message) });
        const bitmap = await createImageBitmap(blob);
        const canvas = Object.assign(document.createElement('canvas'), {
          width: bitmap.width,
          height: bitmap.height,
        });
        canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
        const { data } = pixels(canvas);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          if (magenta.every((value, part) => data[at + part] === value)) count++;
        return { kind: [blob.type, bitmap.width, bitmap.height], magenta: count, errors };
      },
      [rules, options, turns, MAGENTA] as const,
    );

  test('gives a PNG with the score and the title, and leaves the page as it was', async ({ page }) => {
    const before = await page.content();
    const score = { theme: { colors: { score: '#f0f' } } };
    const [none, one] = [await card(page, score, 1), await card(page, score, 3)];
    expect(one.kind).toEqual(['image/png', 1200, 630]);
    // A 0 takes more ink than a 1.
    expect(one.magenta).toBeGreaterThan(1000);
    expect(none.magenta).toBeGreaterThan(one.magenta);

    const theme = { colors: { text: '#f0f', score: '#000' } };
    const [untitled, titled] = [
      await card(page, { theme, title: '' }),
      await card(page, { theme, title: 'Brew' }),
    ];
    expect(titled.magenta).toBeGreaterThan(untitled.magenta + 500);
    expect(await page.content()).toBe(before);
  });

  test('has a pictured food in its emblem, though none is on the last board', async ({ page }) => {
    const rules = { ...RULES, foods: [{ name: 'plain' }, { name: 'rare', weight: 0 }] };
    const theme = { art: { things: { rare: [{ path: 'M0 0h24v24H0z', color: '#f0f' }] } } };
    expect((await card(page, { theme }, 1, rules)).magenta).toBeGreaterThan(1000);
  });

  test('takes a picture from another origin only where that allows it', async ({ page }) => {
    const site = await startServer((_, response) => response.setHeader('Content-Type', 'text/html').end());
    const other = await startServer(({ url }, response) => {
      if (url === '/open.svg') response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader('Content-Type', 'image/svg+xml').end(WIDE);
    });
    const withFood = (file: string) => ({ theme: { art: { foods: [[{ image: other.origin + file }]] } } });
    try {
      await page.goto(site.origin);
      await loadHarness(page);
      const open = await card(page, withFood('/open.svg'));
      expect(open.errors).toEqual([]);
      expect(open.magenta).toBeGreaterThan(1000);
      expect(await card(page, withFood('/closed.svg'))).toMatchObject({
        magenta: 0,
        errors: [expect.stringContaining('closed.svg')],
      });
    } finally {
      site.stop();
      other.stop();
    }
  });

  test('gets a picture that the game has cached without CORS headers, and an SVG that holds HTML', async ({
    page,
  }) => {
    const withHtml = WIDE.replace('</svg>', '<foreignObject width="1" height="1"/></svg>');
    const site = await startServer((_, response) => response.setHeader('Content-Type', 'text/html').end());
    const bucket = await startServer(({ url, headers }, response) => {
      if (headers.origin) response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader('Cache-Control', 'max-age=600').setHeader('Content-Type', 'image/svg+xml');
      response.end(url === '/html.svg' ? withHtml : WIDE);
    });
    try {
      await page.goto(site.origin);
      await loadHarness(page);
      for (const file of ['/cached.svg', '/html.svg']) {
        const image = bucket.origin + file;
        await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), image);
        const { errors, magenta } = await card(page, { theme: { art: { foods: [[{ image }]] } } });
        expect(errors).toEqual([]);
        expect(magenta).toBeGreaterThan(1000);
      }
    } finally {
      site.stop();
      bucket.stop();
    }
  });

  test('shows a logo, and does without one that fails', async ({ page }) => {
    const logo = { src: `data:image/svg+xml,${encodeURIComponent(WIDE)}`, alt: 'Our shop' };
    expect((await card(page, { logo })).magenta).toBeGreaterThan(5000);
    expect(await card(page, { logo: { ...logo, src: 'data:,' } })).toMatchObject({
      magenta: 0,
      errors: [expect.stringContaining('did not load')],
    });
  });

  test('names the seats as the game does, and the winner', async ({ page }) => {
    const [plain, named] = await page.evaluate(async () => {
      const { pictureOf, encodeReplay } = window.harness;
      const written: string[] = [];
      CanvasRenderingContext2D.prototype.fillText = (text) => void written.push(text);
      const replay = encodeReplay({ seed: 1, start: [{ head: { x: 17, y: 0 } }, {}] }, Array(1), {
        bots: [1],
      });
      await pictureOf(replay);
      const plain = written.splice(0);
      await pictureOf(replay, { names: ['Ada', 'Robo'] });
      return [plain, written];
    });
    expect(plain).toEqual(
      expect.arrayContaining(['You', 'Bot', 'Bot wins!', expect.stringContaining('last snake')]),
    );
    expect(named).toEqual(expect.arrayContaining(['Ada', 'Robo', 'Robo wins!']));
  });

  test('plays a mode of your own if it is given, and rejects what it cannot draw', async ({ page }) => {
    const outcomes = await page.evaluate(() => {
      const { pictureOf, encodeReplay } = window.harness;
      const modes = [{ name: 'mine' }];
      const replay = encodeReplay({ seed: 1, modes }, ['up']);
      const attempts = [
        pictureOf(replay, { modes }),
        pictureOf(replay),
        pictureOf(replay.slice(0, -3), { modes }),
        pictureOf(replay, { modes, theme: 'neon' as never }),
        pictureOf(replay, null as never),
      ];
      return Promise.all(attempts.map((attempt) => attempt.then(({ type }) => type, String)));
    });
    expect(outcomes).toEqual([
      'image/png',
      expect.stringMatching(/^SnakeError: .*"mine"/),
      expect.stringMatching(/^SnakeError: .*replay/),
      expect.stringMatching(/^SnakeError: theme must be/),
      expect.stringMatching(/^SnakeError: options must be an object/),
    ]);
  });
});
