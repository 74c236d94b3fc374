import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from 'playwright';
import { build, defaultClientConditions, type Rolldown } from 'vite';
import { findBrowser } from '../../../../e2e/browsers';
import type { PageBench } from '../page';

/** A production build of the page, as one script. */
async function buildPage(): Promise<string> {
  const output = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['source', ...defaultClientConditions], dedupe: ['react', 'react-dom'] },
    build: {
      write: false,
      // react-game-snake exports types as if they were values.
      rolldownOptions: {
        input: resolve('src/page/index.ts'),
        shimMissingExports: true,
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output.output[0].code;
}

/** Counts React's commits, and the frames and timers that the page asks for. */
const COUNTERS = `
  window.counts = { commits: 0, callbacks: 0 };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => counts.commits++ };
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const schedule = window[name];
    window[name] = (callback, ms) => schedule((time) => (counts.callbacks++, callback(time)), ms);
  }`;

/** A new tab is busy with itself for a moment, which would count towards the first thing measured. */
const SETTLING_MS = 150;
/** The tab is given its files from the disk. */
const NO_SERVER = 'http://bench.invalid/';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of its thread's CPU time. */
  tdur?: number;
}

async function openTab(browser: Browser, script: string, counting: boolean) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 1000 } });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await page.setContent('<!doctype html><body>');
  if (counting) await page.addScriptTag({ content: COUNTERS });
  await page.addScriptTag({ content: script });

  async function settle(): Promise<void> {
    // The first call into a page installs Playwright's own script.
    await page.evaluate('bench && undefined');
    await sleep(SETTLING_MS);
  }
  await settle();

  const metric = async (name: string): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === name)!.value;

  return {
    async call<Name extends keyof PageBench>(name: Name, ...args: Parameters<PageBench[Name]>) {
      const result = await page.evaluate(`bench.${name}(...${JSON.stringify(args)})`);
      if (errors[0]) throw errors[0];
      return result as Awaited<ReturnType<PageBench[Name]>>;
    },
    /** Milliseconds of CPU time that the page's main thread spends during `work`. */
    async cpuDuring(work: () => Promise<unknown>): Promise<number> {
      const before = await metric('ThreadTime');
      await work();
      return ((await metric('ThreadTime')) - before) * 1000;
    },
    /** Milliseconds of CPU time in the longest task of the page's main thread during `work`. */
    async longestTaskDuring(work: () => Promise<unknown>): Promise<number> {
      await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
      await work();
      const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
      const main = events.find(({ name }) => name === 'FireAnimationFrame')!;
      const own = events.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
      return own.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
    },
    async addModule(path: string): Promise<void> {
      await page.route(`${NO_SERVER}*`, (route) =>
        route.fulfill({ path: join(dirname(path), basename(route.request().url())) }),
      );
      await page.addScriptTag({ url: NO_SERVER + basename(path), type: 'module' });
      await settle();
    },
    counts: () => page.evaluate<{ commits: number; callbacks: number }>('counts'),
    /** Kilobytes that survive a collection, typed arrays included. */
    async heap(): Promise<number> {
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1000;
    },
    metric,
    close: () => page.close(),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
/** Runs one measurement in a tab of its own. */
export type InTab = <T>(measure: (tab: Tab) => Promise<T>, options?: { counting: boolean }) => Promise<T>;

let built: Promise<string> | undefined;

export async function withChromium(
  bench: (inTab: InTab) => Promise<void>,
  flags: string[] = [],
): Promise<void> {
  const isFirst = !built;
  const script = await (built ??= buildPage());
  const browser = await chromium.launch({
    executablePath: findBrowser('chromium'),
    args: ['--disable-gpu', ...flags],
  });
  if (isFirst) console.log(`Chromium ${browser.version()}, headless, without a GPU`);
  try {
    await bench(async (measure, options) => {
      const tab = await openTab(browser, script, !!options?.counting);
      return measure(tab).finally(tab.close);
    });
  } finally {
    await browser.close();
  }
}
