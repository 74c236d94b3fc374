import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright';
import { build, type Plugin, type Rolldown } from 'vite';
import { findBrowser } from '../../../../e2e/browsers';
import { startServer } from '../../../../e2e/server';
import { type BenchOptions, interleaved, printTable } from '../report';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const PEER_PROPS = {
  colors: { field: '#bdc3c7', food: '#9b59b6', snake: '#3498db' },
  countOfHorizontalFields: 18,
  countOfVerticalFields: 16,
  fieldSize: 20,
  loopTime: 200,
};

interface Subject {
  name: string;
  body: string;
  script: string;
  /** The most that it may take, as a ratio to the first subject. */
  target?: number;
}

/** A production build of an app that is React and one game. */
async function buildApp(from: string, props: object): Promise<string> {
  const input = resolve('src/app.js');
  const code = `
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import { SnakeGame } from '${from}';
    createRoot(document.querySelector('main')).render(createElement(SnakeGame, ${JSON.stringify(props)}));`;
  const app: Plugin = {
    name: 'app',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? code : null),
  };
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [app],
    resolve: { dedupe: ['react', 'react-dom'] },
    // react-game-snake exports types as if they were values.
    build: { write: false, rolldownOptions: { input, shimMissingExports: true } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

async function buildSubjects(): Promise<Subject[]> {
  const built = (file: string): string => readFileSync(`../../packages/element/dist/${file}`, 'utf8');
  const main = '<main></main>';
  return [
    {
      name: 'react-game-snake with React',
      body: main,
      script: await buildApp('react-game-snake', PEER_PROPS),
    },
    {
      name: '`snake-game.lite.js`',
      body: '<snake-game></snake-game>',
      script: built('snake-game.lite.js'),
      target: 0.95,
    },
    {
      name: '`snake-game.js` with a theme, a level and two modes',
      body: '<snake-game theme="neon" level="garden" modes="portals locks" storage-key="snake"></snake-game>',
      script: built('snake-game.js'),
      target: 1.3,
    },
    {
      name: '`<SnakeGame />` with React',
      body: main,
      script: await buildApp('@snakekit/react-snake', {}),
      target: 1.45,
    },
  ];
}

/** Gives the time at which the first frame that has a canvas in it has been painted. */
const WATCHER = `window.shown = new Promise(function look(resolve) {
  requestAnimationFrame(() => {
    const canvas = (document.querySelector('snake-game')?.shadowRoot ?? document).querySelector('canvas');
    if (canvas?.width) setTimeout(() => resolve(performance.now()));
    else look(resolve);
  });
})`;

const pageOf = (body: string): string =>
  `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <script type="module" src="game.js"></script>${body}<script>${WATCHER}</script>`;

/** Milliseconds from asking for an address, with nothing cached, to the game on the screen. */
async function load(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(address);
  return page.evaluate<number>('shown').finally(() => page.close());
}

export async function benchColdLoad({ quick }: BenchOptions): Promise<void> {
  const subjects = await buildSubjects();
  const files = subjects.map(({ body, script }) => ({
    page: gzipSync(pageOf(body)),
    script: gzipSync(script),
  }));
  const server = await startServer(({ url = '' }, response) => {
    const [, index, file] = url.split('/');
    response.writeHead(200, {
      'content-type': file ? 'text/javascript' : 'text/html',
      'content-encoding': 'gzip',
    });
    response.end(files[Number(index)]?.[file ? 'script' : 'page']);
  });
  const browser = await chromium.launch({ executablePath: findBrowser('chromium'), args: ['--disable-gpu'] });
  try {
    const times = await interleaved(
      quick ? 1 : 9,
      subjects.map((_, index) => () => load(browser, `${server.origin}/${index}/`)),
    );
    printTable(
      'Cold load on a slow phone: 150 ms of latency, 1.6 Mbit/s, and the CPU slowed four times',
      ['Page', 'Gzipped kB', 'Until painted, ms', '÷ react-game-snake', 'Target'],
      subjects.map(({ name, target = '' }, index) => [
        name,
        files[index]!.script.length / 1000,
        times[index]!,
        times[index]! / times[0]!,
        target,
      ]),
    );
  } finally {
    await browser.close();
    server.stop();
  }
}
