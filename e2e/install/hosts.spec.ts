import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { collectComplaints, eatAndCrash, game, part } from '../game';
import { serve } from '../site/server';
import { openWorkshop, rangeOf, ROOT, run } from './apps';

test.describe.configure({ mode: 'default', timeout: 300_000 });

const REACT = { react: '^19', 'react-dom': '^19' };
const INSTALL = 'pnpm install --config.strict-dep-builds=false --prefer-offline';

let workshop;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  workshop = await openWorkshop();
});
test.afterAll(() => workshop.close());

/** Plays the game of the page in a folder to its end. */
async function playIn(page, folder) {
  const server = await serve(folder);
  try {
    const complaints = collectComplaints(page);
    await page.goto(server.url);
    await eatAndCrash(game(page));
    expect(complaints).toEqual([]);
  } finally {
    server.stop();
  }
}

test("a host's tests pass under stock Jest with jsdom, with no noise", async () => {
  const tools = {
    jest: '^30',
    'jest-environment-jsdom': '^30',
    '@testing-library/react': '^16',
    '@testing-library/dom': '^10',
  };
  const app = workshop.createApp('jest-app', { ...REACT, ...tools }, 'commonjs');
  await run(INSTALL, app);
  const output = await run('pnpm exec jest --env=jsdom 2>&1', app);
  expect(output).toMatch(/Tests: +3 passed/);
  expect(output).not.toMatch(/console\.|did not exit/);
});

test('webpack builds it with no setting, and the lazy game plays', async ({ page }) => {
  const app = workshop.createApp('webpack-app', { ...REACT, webpack: '^5', 'webpack-cli': '^6' });
  await run(`${INSTALL} && pnpm exec webpack --mode production`, app);
  await playIn(page, app);
});

test('a Vue app installs the element, type-checks with no React, and plays', async ({ page }) => {
  const app = workshop.createApp('vue-app', {
    '@snakekit/react-snake': undefined,
    '@snakekit/element': `file:${workshop.tarballOf('element')}`,
    '@vitejs/plugin-vue': '^6',
    typescript: rangeOf('typescript'),
    vite: rangeOf('vite'),
    vue: '^3.5',
  });
  await run(`${INSTALL} && pnpm exec tsc && pnpm exec vite build --base ./`, app);
  expect(existsSync(join(app, 'node_modules/react'))).toBe(false);
  await playIn(page, join(app, 'dist'));
  await expect(page.locator('output')).toHaveText('1');
  await expect(part(page, 'sound')).toHaveAttribute('aria-pressed', 'true');

  const installed = (file) =>
    JSON.parse(readFileSync(join(app, 'node_modules/@snakekit/element', file), 'utf8'));
  const [described] = installed(installed('package.json').customElements).modules[0].declarations;
  const real = await page.locator('snake-game').evaluate((own) => ({
    attributes: own.constructor.observedAttributes,
    parts: [...own.shadowRoot.querySelectorAll('[part]')].map((each) => each.part.value),
  }));
  const namesOf = (list) => list.map(({ name }) => name);
  const withoutHyphens = (names) => new Set(names.map((name) => name.replaceAll('-', '')));
  expect(withoutHyphens(namesOf(described.attributes))).toEqual(withoutHyphens(real.attributes));
  expect(namesOf(described.cssParts)).toEqual(expect.arrayContaining(real.parts));
});

test('npm installs the last commit from a git URL', async () => {
  const app = workshop.createApp('node-app', { '@snakekit/react-snake': `git+${pathToFileURL(ROOT)}` });
  await run('npm install --legacy-peer-deps --prefer-offline', app);
  expect(JSON.parse(await run('node verify.js', app))).toMatchObject({ ok: true, score: 1 });
});
