// Films three games in Chromium for the README: `npx tsx scripts/readmePicture.ts`. It needs img2webp.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { findBrowser } from '../e2e/browsers';
import { bundle } from '../e2e/bundle';

const LEAD_IN_MS = 20_000;
const FRAME_MS = 48;
const FRAMES = 96;

// A bot plays a copy of each game and steers the real one as a player would, so the scores count.
const GAMES = `
  import { SnakeGame } from '@snakekit/react-snake';
  import { createOpponent } from '@snakekit/react-snake/bots';
  import { advance, createGame } from '@snakekit/react-snake/core';
  import { bonus, locks, poison } from '@snakekit/react-snake/modes';
  import { dragon, neon } from '@snakekit/react-snake/themes';
  import { createRoot } from 'react-dom/client';

  function Played({ rules: own, ...props }) {
    const rules = { width: 12, height: 10, speed: 6, ...own };
    const copy = createGame(rules);
    const bot = createOpponent('medium');
    function steer(game) {
      if (game.snapshot().tick === copy.tick && copy.status === 'playing') {
        const turn = bot(copy, 0) ?? game.snapshot().snakes[0].direction;
        game.turn(turn);
        advance(copy, turn);
      }
      requestAnimationFrame(() => steer(game));
    }
    return <SnakeGame ref={(game) => void setTimeout(steer, 100, game)} rules={rules} autoStart {...props} />;
  }

  createRoot(document.querySelector('main')).render(
    <>
      <Played rules={{ seed: 3, modes: [bonus] }} />
      <Played rules={{ seed: 5, modes: [poison] }} theme={neon} />
      <Played rules={{ seed: 2, modes: [locks], foodCount: 2 }} theme={dragon} />
    </>,
  );`;

const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
const page = await browser.newPage({ viewport: { width: 1020, height: 600 } });
await page.clock.install({ time: 0 });
await page.clock.pauseAt(60_000);
// Were the games not inert, each would take the focus and so pause the one before.
await page.setContent(
  '<main inert style="display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px"></main>',
);
const stdin = { contents: GAMES, loader: 'tsx', resolveDir: 'e2e' } as const;
await page.addScriptTag({ content: await bundle('production', { stdin }) });
await page.locator('canvas').last().waitFor();
await page.clock.runFor(LEAD_IN_MS);

const folder = mkdtempSync(join(tmpdir(), 'snakekit-'));
const frames = Array.from({ length: FRAMES }, (_, frame) => join(folder, `${frame}.png`));
const clip = (await page.locator('main').boundingBox())!;
for (const path of frames) {
  await page.clock.runFor(FRAME_MS);
  await page.screenshot({ path, clip, omitBackground: true });
}
await browser.close();

execFileSync('img2webp', [
  '-min_size',
  '-lossy',
  '-q',
  '70',
  '-d',
  `${FRAME_MS}`,
  ...frames,
  '-o',
  'docs/snakekit.webp',
]);
rmSync(folder, { recursive: true });
