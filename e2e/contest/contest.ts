// A real contest behind a port of this machine, with `<SnakeContest>` on its page and a line that can be cut.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { test as base, type Page } from '@playwright/test';
import type { ContestOptions, ContestSettings, Entry } from '../../packages/contest/src';
import { bundle } from '../bundle';
import { startServer } from '../server';

const PACKAGE = join(import.meta.dirname, '../../packages/contest');

/** Left alone, the snake eats two foods and hits the edge. With two lives, it then waits for a key. */
export const RULES = {
  timeLimit: 60,
  speed: 60,
  start: { head: { x: 3, y: 8 } },
  restock: false,
  foodAt: [
    { x: 5, y: 8 },
    { x: 6, y: 8 },
    { x: 0, y: 0 },
  ],
};

const PAGE = `
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  import { SnakeContest } from './src/contest';
  import * as locales from './src/locales';
  const { locale, ...props } = JSON.parse(new URLSearchParams(location.search).get('props') ?? '{}');
  window.errors = [];
  createRoot(document.querySelector('main')).render(
    <StrictMode>
      <SnakeContest url="/api" locale={locales[locale]} onError={(error) => errors.push(error.message)} {...props} />
    </StrictMode>,
  );`;

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Contest</title>
  <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
  <link rel="icon" href="data:,"><main></main><script src="/page.js"></script>`;

type Server = typeof import('../../packages/contest/src') &
  typeof import('../../packages/contest/src/command/run');

/** Playwright does not resolve the workspace's sources, so the server is bundled too. */
async function loadServer(): Promise<Server> {
  const { dependencies } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  const file = join(PACKAGE, `node_modules/.cache/server-${process.pid}.mjs`);
  const contents = "export * from './src'; export * from './src/command/run';";
  const stdin = { contents, resolveDir: PACKAGE };
  const external = Object.keys(dependencies);
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, await bundle('production', { stdin, external, platform: 'node', format: 'esm' }));
  return import(file).finally(() => rmSync(file));
}

async function build() {
  const stdin = { contents: PAGE, loader: 'tsx', resolveDir: 'packages/react-snake' } as const;
  return { ...(await loadServer()), script: await bundle('development', { stdin }) };
}

/** What becomes of a request: it is dropped, its answer is dropped, or a hotel's login page answers it. */
type Fault = 'cut' | 'deaf' | 'portal';

async function openContest(
  { createContest, run, script }: Awaited<ReturnType<typeof build>>,
  database: string,
) {
  let contest: ReturnType<typeof createContest> | undefined;
  const server = await startServer(async (incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith('/api/')) return outgoing.end(url === '/page.js' ? script : HTML);
    const fault = controls.faults[`${method} ${url.split('/')[2]}`] ?? controls.faults.all;
    if (fault === 'cut') return outgoing.destroy();
    if (fault === 'portal') return outgoing.end('<h1>Please log in</h1>');
    const body = method === 'GET' ? undefined : await text(incoming);
    const init = { method, headers: headers as Record<string, string>, body };
    const response = await contest!.fetch(new Request(server.origin + url, init));
    if (fault === 'deaf') return outgoing.destroy();
    outgoing.writeHead(response.status).end(await response.text());
  });

  const controls = {
    origin: server.origin,
    faults: {} as Record<string, Fault | undefined>,
    /** Each game that has counted. */
    entries: [] as Entry[],
    /** Starts the server, or starts it again on the same database. */
    async run(settings: Partial<ContestSettings> = {}, options?: ContestOptions): Promise<void> {
      const last = contest;
      const onEntry = (entry: Entry) => controls.entries.push(entry);
      contest = createContest({ rules: RULES, ...settings }, { database, onEntry, ...options });
      await last?.close();
    },
    /** Runs one of the organiser's commands. */
    organise(command: 'hide' | 'erase', subject: string): Promise<void> {
      const file = join(database, '../contest.json');
      writeFileSync(file, JSON.stringify({ rules: RULES }));
      return run([command, file, subject, '--database', database], new PassThrough());
    },
    visit: (page: Page, props = {}) =>
      page.goto(`${server.origin}/?props=${encodeURIComponent(JSON.stringify(props))}`),
    async stop(): Promise<void> {
      server.stop();
      await contest?.close();
    },
  };
  return controls;
}

export const test = base.extend<
  { contest: Awaited<ReturnType<typeof openContest>> },
  { built: Awaited<ReturnType<typeof build>> }
>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  built: [async ({}, provide) => provide(await build()), { scope: 'worker' }],
  async contest({ built }, provide, { outputDir }) {
    mkdirSync(outputDir, { recursive: true });
    const contest = await openContest(built, join(outputDir, 'contest.db'));
    await provide(contest);
    await contest.stop();
  },
});
