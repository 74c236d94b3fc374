import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from 'playwright';
import { findBrowser } from '../../../../e2e/browsers';
import { bundle } from '../../../../e2e/bundle';
import { startServer } from '../../../../e2e/server';
import { type BenchOptions, median, printTable } from '../report';

const WARM_UP_MS = 4000;
/** Four checkpoints. */
const MEASURED_MS = 14_000;

/** A bot hurries to a move, and then plays on at the usual speed, in step motion, where play itself costs least. */
const PAGE = `
  import { SnakeGame } from '@snakekit/react-snake';
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  import { tourBot, tourRules } from '../tour';

  const root = createRoot(document.body.appendChild(document.createElement('div')));
  window.playFrom = (move, storageKey) => new Promise((resolve) => {
    const show = (speed) => root.render(createElement(SnakeGame, {
      storageKey, bot, autoStart: true, motion: 'step', rules: { ...tourRules(100, 3), speed },
    }));
    function bot(game, seat) {
      if (game.tick === move) show(10), resolve();
      return tourBot(game, seat);
    }
    show(move > 1000 ? 50000 : 100);
  });`;

async function openGame(browser: Browser, origin: string, move: number, storageKey?: string) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await page.goto(origin);
  await page.evaluate(`playFrom(${move}, ${JSON.stringify(storageKey)})`);
  const cpu = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;

  /** Milliseconds of main-thread CPU per second of play. */
  return async (): Promise<number> => {
    await sleep(WARM_UP_MS);
    const before = await cpu();
    await sleep(MEASURED_MS);
    const spent = (await cpu()) - before;
    const stored = await page.evaluate<number>(
      'JSON.parse(localStorage.getItem("key") ?? "{}").games?.[0].save.moves ?? 0',
    );
    if (storageKey && stored <= move) throw new Error('The game was not saved');
    await page.close();
    return (spent * 1e6) / MEASURED_MS;
  };
}

export async function benchSaving({ quick }: BenchOptions): Promise<void> {
  const script = await bundle('production', { stdin: { contents: PAGE, resolveDir: 'src/browser' } });
  const { origin, stop } = await startServer(({ url }, response) =>
    response.end(
      url === '/' ? '<!doctype html><meta charset=utf-8><body><script src=game.js></script>' : script,
    ),
  );
  const browser = await chromium.launch({ executablePath: findBrowser('chromium'), args: ['--disable-gpu'] });
  const rows = [];
  try {
    for (const move of [10, 100_000]) {
      const runs: [number, number][] = [];
      for (let round = 0; round < (quick ? 1 : 5); round++) {
        // Side by side, so that both have the same machine.
        const games = [await openGame(browser, origin, move), await openGame(browser, origin, move, 'key')];
        runs.push((await Promise.all(games.map((measure) => measure()))) as [number, number]);
      }
      const [plain, saving] = [0, 1].map((index) => median(runs.map((run) => run[index]!)));
      rows.push([move.toLocaleString('en'), plain!, saving!, median(runs.map(([a, b]) => b / a))]);
    }
  } finally {
    await browser.close();
    stop();
  }
  printTable('Saving, in ms of CPU per second', ['From move', 'No key', '`storageKey`', 'Ratio'], rows);
}
