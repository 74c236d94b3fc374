import { expect, type Page, test } from '@playwright/test';
import type { Setup } from './harness';
import { loadHarness } from './page';

const LEVEL = `
  ###........
  #.#.1...2..
  ###........
  .....>.....
  ...........
  ..2....1...
  ........##.`;

const SMALL = { width: 9, height: 7, lives: 9 };

/** A full repaint joins other segments into straight pieces than the moves did. */
const LONG: Setup = { rules: { width: 13, height: 12, edges: 'wrap', start: { length: 30 } }, size: 161.3 };

const TRANSLUCENT = { colors: { field: '#c4e88f60', body: '#00f8', food: '#f008', wall: '#0008' } };

const GAMES: Record<string, Setup> = {
  long: LONG,
  plain: { rules: { ...SMALL, foodCount: 3, lives: 1 } },
  'length 1, wrapping': { rules: { ...SMALL, edges: 'wrap', start: { length: 1 } }, modes: ['portals'] },
  'walls and items': {
    level: LEVEL,
    rules: { lives: 9, foodCount: 2 },
    modes: ['poison', 'bonus', 'runaway'],
  },
  'bodies that cross and turn round': { rules: SMALL, modes: ['cheese', 'twin', 'mirror'] },
  'walls that come and go': { rules: SMALL, modes: ['statues', 'bricks', 'peaceful'] },
  'tiles above and below': { rules: SMALL, modes: ['mines', 'bridges', 'arrows'] },
  'things that slide': { rules: SMALL, modes: ['crates', 'gates'] },
  'planes and effects': { rules: { ...SMALL, foodCount: 4 }, modes: ['dimensions', 'powerUps', 'magnet'] },
  'four players in fog': { rules: { width: 13, height: 11, players: 4, foodCount: 4 }, fog: 2 },
  'a ghost in wide fog': { rules: { width: 15, height: 13, edges: 'wrap' }, ghost: 7, fog: 5 },
  'a faster ghost': { rules: SMALL, modes: ['twin', 'poison'], ghost: 17 },
  'a slower ghost': { rules: SMALL, ghost: 3 },
};

/**
 * Plays a game on two canvases, one of which is wholly repainted before each comparison. Gives the frames on
 * which they differ, and the number of different pictures seen.
 */
const play = (page: Page, setup: Setup, moves: number) =>
  page.evaluate(
    async ([setup, moves]) => {
      const { mount, pixels } = window.harness;
      const isOpaque = typeof setup.theme !== 'object';
      let now = 1000;
      performance.now = () => now;
      const views = [mount(setup), mount(setup)] as const;
      const wrong: string[] = [];
      const pictures = new Set<number>();
      for (const view of views) await view.repaint();

      for (let move = 1; move <= moves; move++) {
        // Now and then, several moves fall within one frame.
        await Promise.all(
          views.flatMap((view) => Array.from({ length: move % 7 ? 1 : 3 }, () => view.move())),
        );
        for (const progress of [0.15, 0.5, 0.85]) {
          now += 48;
          for (const view of views) await view.frame(progress);
          if (progress !== [0.15, 0.5, 0.85][move % 3]) continue;
          await views[1].repaint();
          const [patched, whole] = views.map(({ canvas }) => new Int32Array(pixels(canvas).data.buffer));
          const at = patched!.findIndex(
            (pixel, index) => pixel !== whole![index] || (isOpaque && pixel >>> 24 !== 255),
          );
          if (at >= 0)
            wrong.push(
              `move ${move}: x ${at % views[0].canvas.width}, y ${Math.floor(at / views[0].canvas.width)}`,
            );
          pictures.add(whole!.reduce((hash, pixel) => (hash * 31 + pixel) | 0));
        }
      }
      for (const view of views) view.remove();
      return { wrong, pictures: pictures.size };
    },
    [{ size: 121.3, ...setup }, moves] as const,
  );

async function expectNoSeamsOrTrails(page: Page, setup: Setup, moves: number) {
  const { wrong, pictures } = await play(page, setup, moves);
  expect.soft(wrong.slice(0, 3), JSON.stringify(setup)).toEqual([]);
  expect.soft(pictures, JSON.stringify(setup)).toBeGreaterThan(4);
}

test.beforeEach(({ page }) => loadHarness(page));

for (const [deviceScaleFactor, smooth] of [
  [1, true],
  [1.25, false],
  [1.75, true],
] as const) {
  test.describe(`${smooth ? 'smooth' : 'step'} motion at density ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('repainting changed cells gives the picture of a full repaint, in every kind of game', async ({
      page,
    }) => {
      for (const game of Object.values(GAMES)) {
        await expectNoSeamsOrTrails(
          page,
          { ...game, smooth, rules: { ...game.rules, seed: deviceScaleFactor * 4 } },
          24,
        );
      }
    });
  });
}

test.describe('at density 1.5', () => {
  test.use({ deviceScaleFactor: 1.5 });

  test('repainting changed cells gives the picture of a full repaint, in every theme', async ({ page }) => {
    const games = Object.values(GAMES);
    const themes = await page.evaluate(() => Object.keys(window.harness.looks));
    for (const [index, theme] of themes.entries()) {
      await expectNoSeamsOrTrails(page, { ...games[index % games.length], theme }, 15);
      await expectNoSeamsOrTrails(page, { ...LONG, theme }, 9);
    }
  });
});

test('a translucent colour leaves no smear', async ({ page }) => {
  const cases: Setup[] = [
    { ...GAMES['a slower ghost'], theme: TRANSLUCENT },
    { ...GAMES['four players in fog'], theme: TRANSLUCENT },
    { ...GAMES['planes and effects'], theme: { colors: { field: 'transparent' } } },
    { ...LONG, theme: { art: { checker: '#0002' } } },
    { rules: { width: 50, height: 9, foodCount: 9 }, theme: TRANSLUCENT },
  ];
  for (const setup of cases) await expectNoSeamsOrTrails(page, setup, 12);
});

test('a frame repaints no more cells for a long snake on a large board', async ({ page }) => {
  const [short, long] = await page.evaluate(async () => {
    const counts = [];
    for (const [side, length] of [
      [20, 8],
      [1000, 900],
    ] as const) {
      const start = { head: { x: length, y: 10 }, length };
      const view = window.harness.mount({ rules: { width: side, height: side, start }, ghost: 7 });
      await view.repaint();
      await view.move(['right']);
      let fills = 0;
      view.canvas.getContext('2d')!.fillRect = () => void fills++;
      await view.move(['right']);
      await view.frame(0.5);
      counts.push(fills);
    }
    return counts;
  });
  expect(long).toBeGreaterThan(0);
  expect(long).toBeLessThan(short! * 2);
});

test('square tiles lie on whole pixels, where cells differ in size', async ({ page }) => {
  const colors = await page.evaluate(async () => {
    const rules = { width: 13, height: 7, start: { length: 6 }, foodAt: [{ x: 0, y: 0 }] };
    const view = window.harness.mount({ rules, theme: 'paper', smooth: false, size: 163 });
    const seen = new Set<number>();
    await view.repaint();
    for (let move = 0; move < 5; move++) {
      await view.move(['right']);
      const { data, width } = window.harness.pixels(view.canvas);
      // The rows below the food.
      for (const pixel of new Int32Array(data.buffer).slice(width * 20)) seen.add(pixel);
    }
    return seen.size;
  });
  expect(colors).toBe(2);
});
