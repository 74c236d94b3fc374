// Photographs the jobs for the README and Storybook's first page: `npx tsx scripts/jobPictures.ts [job…]`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { chromium, type Page } from 'playwright';
import { findBrowser } from '../e2e/browsers';
import { bundle } from '../e2e/bundle';

const STAGE = { width: 640, height: 400 };
const PICTURE_WIDTH = 480;
const MOST_BYTES = 25_000;

/** The games and the graph's year come out the same each time. */
const SEEDED_RANDOM = `{ let state = 20270; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }`;

const play = (milliseconds: number) => (page: Page) => page.clock.runFor(milliseconds);

/** How each scene of `stories/kit/scenes.tsx` gets to the moment of its picture. */
const JOBS: Record<string, (page: Page) => Promise<unknown>> = {
  'not-found': play(15_500),
  dialog: play(9000),
  async promotion(page) {
    await page.locator('[data-part=start]').click();
    await page.clock.runFor(6000);
  },
  async contest(page) {
    await page.getByRole('textbox').fill('Viper');
    await page.getByRole('textbox').press('Enter');
    await page.locator('[data-status=playing]').waitFor();
    await page.clock.runFor(6000);
    await page.locator('[data-part=code]').waitFor();
  },
  async quiz(page) {
    await page.locator('[data-part=board]').press('ArrowRight');
    await page.clock.runFor(350);
  },
  graph: play(1400),
  header: play(4000),
  async campaign(page) {
    await page.clock.runFor(1000);
    await page.getByText('The Meadow').evaluate((title) => title.scrollIntoView({ block: 'end' }));
  },
};

const inlineSvg: Plugin = {
  name: 'inline-svg',
  setup: (build) =>
    build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({ contents: readFileSync(path), loader: 'dataurl' })),
};

const script = await bundle('production', { entryPoints: ['stories/kit/scenes.tsx'], plugins: [inlineSvg] });
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
const chosen = process.argv.slice(2);
mkdirSync('docs/pictures', { recursive: true });

for (const job of chosen.length ? chosen : Object.keys(JOBS)) {
  const page = await browser.newPage({ viewport: STAGE });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  // The page needs an origin for its storage. No request leaves the browser.
  await page.route('**', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<!doctype html><meta charset="utf-8"><div id="stage"></div>',
    }),
  );
  await page.goto(`http://localhost/#${job}`);
  await page.addScriptTag({ content: SEEDED_RANDOM + script });
  await page.locator('[data-part=root]').first().waitFor();
  await JOBS[job]!(page);
  await page.evaluate(() => {
    (document.activeElement as HTMLElement).style.outline = 'none';
    for (const animation of document.getAnimations()) animation.cancel();
  });

  // Playwright's own screenshots cannot be WebP.
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 88,
    clip: { x: 0, y: 0, ...STAGE, scale: PICTURE_WIDTH / STAGE.width },
  });
  const picture = Buffer.from(data, 'base64');
  if (picture.length >= MOST_BYTES) throw new Error(`${job}.webp would take ${picture.length} bytes.`);
  writeFileSync(`docs/pictures/${job}.webp`, picture);
  await page.close();
}
await browser.close();
