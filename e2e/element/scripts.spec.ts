// Each script is whole: it plays however and wherever a page loads it, and asks for nothing more.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SCRIPTS, type ScriptFile } from '../../packages/element/build/scripts.js';
import { ENGINES, expect, test } from '../engines/testing/fixtures';
import { startServer } from '../server';
import { openFolder, pageOf, short, textOf } from './folder';

test.describe.configure({ mode: 'default' });

const FILES = Object.keys(SCRIPTS) as ScriptFile[];
const NAMES = 'theme="neon" modes="gates" locale="zhHans" attract="autopilot"';

let folder, cdn;
const fetched: string[] = [];
test.beforeAll(async () => {
  folder = await openFolder(FILES);
  cdn = await startServer(async ({ url, headers }, response) => {
    fetched.push(url!);
    // Only a module needs this, and only a module's request says where it is from.
    const cors = headers.origin ? { 'access-control-allow-origin': '*' } : {};
    response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store', ...cors });
    response.end(await textOf(url!.slice(1) as ScriptFile));
  });
});
test.afterAll(() => (folder.close(), cdn.stop()));

/** Runs in a frame: plays its game to the end, and tells the page how that went. */
async function playAndReport(way) {
  const game = document.querySelector('snake-game');
  let score;
  game.addEventListener('gameover', ({ detail }) => (score = detail.score));
  for (let move = 0; move < 3; move++) game.turn('up');
  const hasCanvas = (element) => element.shadowRoot.querySelector('canvas')?.width > 0;
  while (![...document.querySelectorAll('snake-game, snake-campaign')].every(hasCanvas))
    await new Promise((resolve) => setTimeout(resolve));
  const title = game.shadowRoot.querySelector('[data-snake-game]').getAttribute('aria-label');
  const requests = performance
    .getEntriesByType('resource')
    .filter(({ name }) => !/snake-[\w.]+js$/.test(name));
  parent.postMessage({ [way]: { score, title, requests, errors } }, '*');
}

/** A page in an old encoding, which a classic script inherits. */
function frameOf(file: ScriptFile, way: string, script: string): string {
  const tags = [
    `<snake-game turn-based storage-key="${way}" ${short} ${file.includes('lite') ? '' : NAMES}></snake-game>`,
    file.includes('campaign') ? '<snake-campaign></snake-campaign>' : '',
  ];
  const listen = `<script>errors = []; onerror = (message) => errors.push(message)</script>`;
  const play = `<script type="module">(${playAndReport})('${way}')</script>`;
  return pageOf(listen + script + tags.join('') + play, 'windows-1252');
}

/** Writes a page with a frame for each way to load a script, and gives the page's name. */
function writePage(file: ScriptFile, name: string, ways: Record<string, string>): string {
  const frames = Object.entries(ways).map(([way, script], index) => {
    writeFileSync(join(folder.path, `${name}${index}.html`), frameOf(file, way, script));
    const sandbox = way.includes('sandbox') ? 'sandbox="allow-scripts"' : '';
    return `<iframe ${sandbox} width="300" height="340" src="${name}${index}.html"></iframe>`;
  });
  const listen = 'complaints = []; reports = {}; onmessage = ({ data }) => Object.assign(reports, data)';
  writeFileSync(join(folder.path, `${name}.html`), pageOf(`<script>${listen}</script>${frames.join('')}`));
  return `${name}.html`;
}

for (const file of FILES) {
  test(`${file} can be pasted into any page`, async () => {
    expect(/<\/script|<!--|<script|[^\0-\x7f]/i.exec(await textOf(file))?.[0]).toBeUndefined();
  });

  for (const engine of ENGINES) {
    test(`${file} plays in ${engine}, however it is loaded`, async ({ visit }) => {
      const text = await textOf(file);
      const served = {
        'classic, from another origin, in a sandbox': `<script src="${cdn.origin}/${file}"></script>`,
        'module, from another origin, in a sandbox': `<script type="module" src="${cdn.origin}/${file}"></script>`,
        'classic and pasted, then again as a module': `<script>${text}</script><script type="module" src="${file}"></script>`,
      };
      // A browser itself refuses to fetch a module from a file.
      const fromDisk = {
        'classic, from a file': `<script src="${file}"></script>`,
        'module, pasted into a file': `<script type="module">${text}</script>`,
      };
      const addresses = [
        [new URL(writePage(file, 'served', served), folder.publish('')).href, served],
        [pathToFileURL(join(folder.path, writePage(file, 'disk', fromDisk))).href, fromDisk],
      ] as const;

      const tab = await visit(engine);
      fetched.length = 0;
      const report = {
        score: 1,
        title: file.includes('lite') ? 'Snake' : '贪吃蛇',
        requests: [],
        errors: [],
      };
      for (const [address, ways] of addresses) {
        await tab.goto(address);
        await expect
          .poll(() => tab.evaluate(() => window.reports))
          .toEqual(Object.fromEntries(Object.keys(ways).map((way) => [way, report])));
      }
      expect(new Set(fetched)).toEqual(new Set([`/${file}`]));
    });
  }
}

for (const engine of ENGINES) {
  test(`in ${engine}, a game in a sandboxed frame hears real keys`, async ({ visit }) => {
    const tell = `<script>addEventListener('gameover', ({ detail }) => parent.postMessage(detail.score, '*'))</script>`;
    const game = `<snake-game auto-start turn-based style="width: 100%; height: 95vh" ${short}></snake-game>`;
    const frame = folder.publish(`<script src="snake-game.lite.js"></script>${game}${tell}`);
    const listen = '<script>complaints = []; onmessage = ({ data }) => (window.score = data)</script>';
    const tab = await visit(engine);
    await tab.goto(
      folder.publish(
        `${listen}<iframe sandbox="allow-scripts" width="500" height="500" src="${frame}"></iframe>`,
      ),
    );
    await expect(async () => {
      await tab.click('iframe');
      for (let move = 0; move < 3; move++) await tab.press('ArrowUp');
      await expect.poll(() => tab.evaluate(() => window.score), { timeout: 1000 }).toBe(1);
    }).toPass();
  });

  test(`in ${engine}, a game that starts by itself waits for all its attributes`, async ({ visit }) => {
    const game = `<snake-game bot="autopilot" loop rules='{ "width": 24 }'></snake-game>`;
    const tab = await visit(engine);
    await tab.goto(
      folder.publish(`<script>complaints = []</script><script src="snake-game.js"></script>${game}`),
    );
    expect(await tab.evaluate(() => document.querySelector('snake-game').snapshot().width)).toBe(24);
  });
}
