// The element among the rest of a page: its styles, language, focus and children.
import { expect, test } from '@playwright/test';
import { gates } from '../../packages/core/src/modes';
import { encodeReplay } from '../../packages/core/src/replay';
import { collectComplaints, expectStatus, game, part } from '../game';
import { openFolder, SHORT, short } from './folder';

test.describe.configure({ mode: 'default' });

let folder;
test.beforeAll(async () => {
  folder = await openFolder(['snake-game.lite.js', 'snake-campaign.js']);
});
test.afterAll(() => folder.close());

/** A classic script that comes first meets each element before its children. */
const open = (page, body, file = 'snake-campaign.js') =>
  page.goto(folder.publish(`<script src="${file}"></script>${body}`));

const setAttribute = (locator, name, value) =>
  locator.evaluate((element, args) => element.setAttribute(...args), [name, value]);

test('the light script takes JSON, and sends a name to the full one', async ({ page }) => {
  const json = `theme='{"colors":{"field":"#010203"}}' strings='{"title":"Ours"}' locale="en" bot="person person"`;
  await open(page, `<snake-game ${json}></snake-game>`, 'snake-game.lite.js');
  await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(game(page)).toHaveAttribute('aria-label', 'Ours');

  const named = ['theme', 'level', 'modes', 'preset', 'locale', 'bot', 'attract', 'ghost', 'contest'].map(
    (name) => `<snake-game ${name}="named"></snake-game>`,
  );
  await open(
    page,
    `${named.join('')}<snake-game rules='{"modes":["gates"]}'></snake-game>`,
    'snake-game.lite.js',
  );
  await expect(page.getByRole('alert')).toHaveText(Array(named.length + 1).fill(/Use snake-game\.js/));
  await expect(page.evaluate(() => customElements.get('snake-game').board)).rejects.toThrow(
    'Use snake-game.js',
  );
});

test('JSON that an editor has rewritten gets a message that says how', async ({ page }) => {
  const texts = ['{“width”: 12}', '{"edges": ”wrap”}', '{&nbsp;"width": 12}', '{"width": 12,}'];
  await open(page, texts.map((text) => `<snake-game rules='${text}'></snake-game>`).join(''));
  await expect(page.getByRole('alert')).toHaveText([
    /curly quotes/,
    /curly/,
    /non-breaking/,
    /rules must be JSON/,
  ]);

  await open(page, `<snake-game strings='{"title": "Say, “hi”"}'></snake-game>`);
  await expect(game(page)).toHaveAttribute('aria-label', 'Say, “hi”');
});

test('every part can be styled with ::part', async ({ page }) => {
  const style = `<style>::part(start) { background: rgb(1, 2, 3) } ::part(hud) { display: none }</style>`;
  await open(
    page,
    `${style}<snake-game dpad="always"></snake-game><snake-campaign unlocked></snake-campaign>`,
  );
  await expect(page.locator('snake-game [data-part=start]')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('snake-game [data-part=hud]')).toBeHidden();
  await expect(part(page, 'map')).toBeVisible();
  const unreachable = await page
    .locator('[data-part]')
    .evaluateAll((all) =>
      all.filter((each) => !each.part.contains(each.dataset.part)).map((each) => each.dataset.part),
    );
  expect(unreachable).toEqual([]);
});

test('a screen that is added or removed late shows and goes, in the look of the game', async ({ page }) => {
  await open(page, `<snake-game ${short} style="--snake-body: rgb(0, 0, 120)"></snake-game>`);
  await part(page, 'board').press('ArrowUp');
  await expectStatus(page, 'over');
  const accent = await part(page, 'start').evaluate((own) => getComputedStyle(own).backgroundColor);
  await page.locator('snake-game').evaluate((own) => {
    own.innerHTML = '<div slot="result"><button class="snake-button">Once more</button></div>';
  });
  await expect(page.getByRole('button', { name: 'Once more' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Once more' })).toHaveCSS('background-color', accent);
  await expect(part(page, 'start')).toHaveCount(0);
  await setAttribute(page.locator('[slot=result]'), 'slot', 'pause');
  await expect(part(page, 'start')).toBeVisible();
});

test("it follows the page's language unless it is told otherwise", async ({ page }) => {
  await open(
    page,
    `<div id="shell"><template shadowrootmode="open"><snake-game></snake-game></template></div>`,
  );
  for (const [lang, expected] of [
    ['zh-TW', 'zh-Hant'],
    ['zh_CN', 'zh-Hans'],
    ['pt-BR', 'pt-BR'],
    ['de-AT', 'de'],
    ['nl', 'en'],
    ['ar-EG', 'ar'],
    ['ja', 'ja'],
    ['ko-KR', 'ko'],
    ['es-419', 'es'],
    ['pt', 'pt-BR'],
    ['FR-ca', 'fr'],
    ['zh-hk', 'zh-Hant'],
    ['{{ lang }}', 'en'],
  ]) {
    await setAttribute(page.locator('html'), 'lang', lang);
    await expect(game(page)).toHaveAttribute('lang', expected);
  }
  await setAttribute(page.locator('#shell'), 'lang', 'zh');
  await expect(game(page)).toHaveAttribute('lang', 'zh-Hans');
  await setAttribute(page.locator('snake-game'), 'locale', 'en-GB');
  await expect(game(page)).toHaveAttribute('lang', 'en');
});

test('a plain page writes a mode with the board functions, and mixes it with named ones', async ({
  page,
}) => {
  const script = `<script>
    const { indexOf, setWall, WALL } = customElements.get('snake-game').board;
    const pillar = { name: 'pillar', setup: (game) => void setWall(game, indexOf(game, { x: 1, y: 2 }), WALL) };
    document.querySelector('snake-game').modes = ['gates', pillar];
  </script>`;
  await open(page, `<snake-game></snake-game>${script}`);
  await expectStatus(page, 'ready');
  const { walls } = await page.locator('snake-game').evaluate((own) => own.snapshot());
  expect(walls).toEqual([{ x: 1, y: 2 }]);
});

test('global keys work after a click inside a focusable ancestor', async ({ page }) => {
  await open(
    page,
    `<main tabindex="-1"><h1>Lost?</h1><snake-game global-keys turn-based></snake-game></main>`,
  );
  await page.getByRole('heading').click();
  await page.keyboard.press('ArrowUp');
  await expectStatus(page, 'playing');
});

test('auto-focus gives the board the focus when its dialog opens later', async ({ page }) => {
  await open(
    page,
    `<button onclick="box.showModal()">Play</button><dialog id="box"><snake-game auto-focus></snake-game></dialog>`,
  );
  await expectStatus(page, 'ready');
  await page.getByRole('button').click();
  await expect(part(page, 'board')).toBeFocused();
});

test('a ghost brings the mode that its replay names, and a damaged one an error', async ({ page }) => {
  const replay = encodeReplay({ seed: 1, modes: [gates] }, ['up', 'left']);
  await open(page, `<snake-game ghost="${replay}"></snake-game>`);
  await expect(part(page, 'modes')).toContainText('Gates');
  await expect(part(page, 'screen')).toContainText('Beat the ghost');
  await setAttribute(page.locator('snake-game'), 'ghost', replay.slice(0, -2));
  await expect(page.getByRole('alert')).toContainText(/replay/i);
});

test('a campaign plays stages from JSON, with names in them, and tells the page', async ({ page }) => {
  const complaints = collectComplaints(page);
  const stage = {
    title: 'Snack',
    goal: { type: 'eat', count: 1 },
    theme: 'neon',
    rules: { ...SHORT, modes: ['gates'] },
  };
  const stages = JSON.stringify([{ id: 'only', ...stage }]);
  const listen = `<script>heard = []; for (const type of ['stagestart', 'stageend', 'complete'])
    addEventListener(type, ({ detail }) => heard.push(detail))</script>`;
  await open(page, `${listen}<snake-campaign stages='${stages}'></snake-campaign>`);
  await part(page, 'board').press('ArrowUp');
  await expect
    .poll(() => page.evaluate(() => JSON.parse(JSON.stringify(window.heard))))
    .toMatchObject([{ id: 'only' }, { cleared: true }, { stars: 3, of: 3 }]);
  expect(complaints).toEqual([]);
});

test('a campaign is the journey unless it is given stages', async ({ page }) => {
  await open(page, `<snake-campaign unlocked></snake-campaign>`);
  await expect(part(page, 'world')).toHaveCount(5);
  await setAttribute(page.locator('snake-campaign'), 'stages', 'jorney');
  await expect(page.getByRole('alert')).toContainText('stages must be "journey" or');
  await setAttribute(page.locator('snake-campaign'), 'stages', ' Journey');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(part(page, 'world')).toHaveCount(5);
});

test('attributes alone make a graph that a bot clears again and again, as decoration', async ({ page }) => {
  const foodAt = [4, 9, 11].map((x) => ({ x, y: x % 7, kind: 'busy' }));
  const foods = [{ name: 'busy', growth: 0 }];
  const rules = JSON.stringify({ width: 20, height: 7, speed: 60, restock: false, foods, foodAt });
  const listen = `<script>ends = []; addEventListener('gameover', ({ detail }) => ends.push(detail.reason))</script>`;
  const bare = 'loop hide="HUD, screens frame" style="--snake-field: transparent"';
  await open(
    page,
    `${listen}<input autofocus><snake-game bot="autopilot" ${bare} rules='${rules}'></snake-game>`,
  );
  await expect.poll(() => page.evaluate(() => window.ends.slice(0, 2))).toEqual(['cleared', 'cleared']);
  await expect(page.locator('input')).toBeFocused();
  await expect(part(page, 'score')).toHaveCount(0);
});

test('attributes alone make a promotion, in the light script too', async ({ page }) => {
  const attributes = [
    `rules='${JSON.stringify({ ...SHORT, winScore: 1 })}'`,
    `logo="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='80' height='20'/>"`,
    `prize='{"text": "A free bun", "code": "BUN1"}'`,
    'hide="turn-based"',
  ];
  await open(page, `<snake-game ${attributes.join(' ')}></snake-game>`, 'snake-game.lite.js');
  await expect(part(page, 'logo')).toBeVisible();
  await expect(part(page, 'turn-based')).toHaveCount(0);
  await part(page, 'board').press('ArrowUp');
  await expect(part(page, 'prize')).toContainText('BUN1');
});

test('names go to the players in order', async ({ page }) => {
  await open(page, `<snake-game bot="person easy" names="Ann Lee, Robo"></snake-game>`);
  await expect(part(page, 'hud')).toContainText(/Ann Lee.*Robo/);
});
