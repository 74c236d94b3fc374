import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { preview } from 'vite';
import replays from '../../packages/react-snake/src/campaign/journey/proof/replays.json' with { type: 'json' };
import { collectComplaints, eatAndCrash, layoutShifts } from '../game';
import { env, openWorkshop, rangeOf, run } from './apps';

// One worker runs these in turn, so the tarballs are packed once.
test.describe.configure({ mode: 'default', timeout: 300_000 });

let workshop;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  workshop = await openWorkshop();
});
test.afterAll(() => workshop.close());

// Vite 7 bundles with Rollup, and later ones with Rolldown.
for (const [manager, react, tools, install] of [
  [
    'npm',
    18,
    { vite: '^7', '@vitejs/plugin-react': '^5' },
    'npm install --strict-peer-deps --prefer-offline',
  ],
  [
    'pnpm',
    19,
    { vite: rangeOf('vite'), '@vitejs/plugin-react': rangeOf('@vitejs/plugin-react') },
    'pnpm install --config.strict-peer-dependencies=true --prefer-offline',
  ],
]) {
  test(`a Vite app with React ${react} installs it with ${manager}, type-checks, builds in silence and plays`, async ({
    page,
  }) => {
    const reacts = ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => [
      name,
      `^${react}`,
    ]);
    const app = workshop.createApp('vite-app', {
      ...Object.fromEntries(reacts),
      typescript: rangeOf('typescript'),
      ...tools,
      '@snakekit/element': `file:${workshop.tarballOf('element')}`,
    });
    await run(install, app);
    const output = await run('npm exec --no -- tsc && npm exec --no -- vite build --logLevel warn 2>&1', app);
    expect(output).toBe('');

    const server = await preview({ root: app, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
    try {
      const complaints = collectComplaints(page);
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator('h1')).toContainText(`React ${react}.`);
      const game = page.locator('[data-snake-game]');
      // The frame's colour is derived from the field's, so it shows that the minified sheets work.
      await expect(game).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
      await eatAndCrash(game);
      await expect(page.locator('output')).toContainText(/"ok":true.*"score":1\b/);
      await game.locator('[data-part=start]').click();
      await expect(game).toHaveAttribute('data-status', 'playing');
      expect(complaints).toEqual([]);
    } finally {
      await server.close();
    }
  });
}

test('a Next.js server component renders it, and it hydrates with no error and no shift', async ({
  page,
}) => {
  const app = workshop.createApp('next-app', { next: '~16.5.0', react: '^19', 'react-dom': '^19' });
  await run('pnpm install --config.strict-dep-builds=false --prefer-offline && pnpm exec next build', app);

  const start = ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, start, { cwd: app, env });
  try {
    let output = '';
    server.stdout.on('data', (text) => (output += text));
    await expect.poll(() => output, { timeout: 60_000 }).toContain('Ready');
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(output);

    const judged = await fetch(`${address}/judge`, { method: 'POST', body: Object.values(replays)[0] });
    expect(await judged.json()).toMatchObject({ cleared: true, stars: 3 });

    // The scripts wait, so that the server's markup is laid out and measured first.
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js*', (route) => released.then(() => route.continue()));
    const complaints = collectComplaints(page);
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.locator('footer')).toBeVisible();
    await expect(page.locator('h1')).toHaveText('贪吃蛇, 40 × 25');
    // Until it is styled, a game's root is an invisible block as wide as the page, so its width says nothing.
    const layout = () =>
      page.$$eval('[data-snake-game], footer', (all) =>
        all.map((each) => each.getBoundingClientRect()).map(({ x, y, height }) => ({ x, y, height })),
      );
    const before = await layout();
    await expect(page.locator('canvas')).toHaveCount(0);

    release();
    await expect(page.locator('[data-part=map-stage]')).toHaveCount(9);
    await expect(page.locator('[data-snake-game]').nth(1).locator('canvas')).toBeVisible();
    expect(await layout()).toEqual(before);
    expect(await page.evaluate(layoutShifts)).toEqual([]);
    const game = page.locator('[data-snake-game]').first();
    await expect(game).toHaveAttribute('lang', 'zh-Hans');
    await eatAndCrash(game);
    expect(complaints).toEqual([]);
  } finally {
    server.kill();
  }
});

test.describe('in plain Node, with no React installed', () => {
  let app;
  test.beforeAll(async () => {
    app = workshop.createApp('node-app', { '@snakekit/core': `file:${workshop.tarballOf('core')}` });
    await run('npm install --legacy-peer-deps --prefer-offline', app);
    expect(existsSync(join(app, 'node_modules/react'))).toBe(false);
  });

  test('a replay is verified', async () => {
    const verdict = JSON.parse(await run('node verify.js', app));
    expect(verdict).toMatchObject({ ok: true, status: 'over', score: 1, ticks: 4 });
  });

  test('a game, a mode or a bot from one copy of the engine works with the other', async () => {
    const { sameCopy, core, bundled, mixed } = JSON.parse(await run('node twoCopies.js', app));
    expect(sameCopy).toBe(false);
    expect(core.snakes[0].score).toBeGreaterThan(3);
    expect(bundled).toEqual(core);
    expect(mixed).toEqual(core);
  });

  test("only the entries with components say 'use client', and the engine is bundled once", () => {
    const dist = join(app, 'node_modules/@snakekit/react-snake/dist');
    const filesWith = (pattern) =>
      readdirSync(dist, { recursive: true }).filter(
        (file) => /\.[jt]s$/.test(file) && pattern.test(readFileSync(join(dist, file), 'utf8')),
      );
    expect(filesWith(/^["']use client["']/)).toEqual([
      'campaign-client.js',
      'contest.js',
      'index.js',
      'lazy.js',
    ]);
    expect(filesWith(/^function advance\(/m)).toHaveLength(1);
    expect(filesWith(/from ["']@snakekit\/core/)).toEqual([]);
  });

  test('the tarballs hold the licence, a README and the style sheet', () => {
    const read = (path) => readFileSync(join(app, 'node_modules/@snakekit', path), 'utf8');
    for (const name of ['core', 'react-snake']) {
      expect(read(`${name}/LICENSE`)).toContain('MIT License');
      expect(read(`${name}/README.md`)).toContain(`# @snakekit/${name}`);
    }
    expect(read('react-snake/dist/styles.css')).toMatch(/\.sk-board[^]*light-dark\(/);
  });
});
