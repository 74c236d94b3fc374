import { expect, test } from '@playwright/test';
import { collectComplaints, expectStatus, game, part } from '../game';
import { openFolder, SCRIPT, short } from './folder';

test.describe.configure({ mode: 'default' });

let folder;
test.beforeAll(async () => void (folder = await openFolder()));
test.afterAll(() => folder.close());

async function open(page, body) {
  await page.goto(folder.publish(body));
  return page.locator('snake-game');
}

test('a bare one plays, and tells the page', async ({ page }) => {
  const complaints = collectComplaints(page);
  await open(page, `${SCRIPT}<snake-game ${short}></snake-game>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['score', 'gameover'])
      document.addEventListener(type, ({ detail }) => window.heard.push(detail));
  });
  await part(page, 'board').press('ArrowUp');
  await expectStatus(page, 'over');
  expect(await page.evaluate(() => window.heard)).toMatchObject([
    1,
    { score: 1, won: false, reason: 'crash' },
  ]);
  await expect(part(page, 'board')).toBeFocused();
  expect(complaints).toEqual([]);
});

test('names forgive case, commas and spaces', async ({ page }) => {
  const attributes =
    'theme=" High Contrast" modes="Gates,power ups  TWIN" level="garden" locale="zh-hans" bot="person, Hard"';
  const element = await open(page, `${SCRIPT}<snake-game ${attributes}></snake-game>`);
  await expect(game(page)).toHaveAttribute('lang', 'zh-Hans');
  const { walls, snakes } = await element.evaluate((own) => own.snapshot());
  expect([walls.length, snakes.length]).toEqual([20, 2]);
});

test('a wrong name lists the right ones, as text, and mending it brings the game', async ({ page }) => {
  const element = await open(page, `${SCRIPT}<snake-game theme="<b>neno"></snake-game>`);
  await expect(page.getByRole('alert')).toHaveText(/No theme is called "<b>neno". Choose from .*neon/);
  await expect(element.evaluate((own) => own.snapshot())).rejects.toThrow('No theme is called');
  await element.evaluate((own) => own.setAttribute('theme', 'neon'));
  await expectStatus(page, 'ready');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a bad attribute in mid-game is reported once, and costs no game', async ({ page }) => {
  const element = await open(page, `${SCRIPT}<snake-game turn-based></snake-game>`);
  await expectStatus(page, 'ready');
  const errors = await element.evaluate(async (own) => {
    const messages = [];
    own.addEventListener('error', (event) => (messages.push(event.detail.message), event.preventDefault()));
    own.start();
    own.turn('up');
    own.setAttribute('rules', '{width: 9}');
    own.turn('left');
    own.caption = 'Still here';
    await null;
    return messages;
  });
  expect(errors).toEqual([expect.stringContaining('rules must be JSON')]);
  expect(await element.evaluate((own) => own.snapshot().tick)).toBe(2);
});

test('properties and calls from before the script had loaded apply', async ({ page }) => {
  const early = `<script>Object.assign(document.querySelector('snake-game'), { rules: { width: 9 }, caption: 'Early' })</script>`;
  const call = `<script type="module">document.querySelector('snake-game').start()</script>`;
  const element = await open(
    page,
    `<snake-game caption="Late" theme="lcd" turnBased></snake-game>${early}${SCRIPT}${call}`,
  );
  await expectStatus(page, 'playing');
  await expect(part(page, 'caption')).toHaveText('Early');
  expect(await element.evaluate((own) => [own.rules, own.snapshot().width])).toEqual([{ width: 9 }, 9]);
});

test('an address with a version, as WordPress writes it, plays with every part', async ({ page }) => {
  const complaints = collectComplaints(page);
  const attributes = `bot="person easy" modes="locks" storage-key="kept" sound turn-based`;
  const element = await open(
    page,
    `${SCRIPT.replace('.js', '.js?ver=2')}<snake-game ${attributes}></snake-game>`,
  );
  await part(page, 'board').press('ArrowUp');
  await expectStatus(page, 'playing');
  const before = await element.evaluate((own) => own.snapshot());
  await page.reload();
  await expectStatus(page, 'paused');
  expect(await element.evaluate((own) => own.snapshot())).toEqual(before);
  expect(complaints).toEqual([]);
});

test('it has sound and gamepads', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      window.notes++;
      start.apply(this, args);
    };
  });
  await open(page, `${SCRIPT}<snake-game ${short}></snake-game>`);
  await part(page, 'sound').click();
  await part(page, 'board').focus();
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [0, 0], buttons: [{ pressed: true }] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expectStatus(page, 'over');
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

test('every call and setting applies at once, also where a page has replaced Promise', async ({ page }) => {
  const asZoneJs = '<script>window.Promise = class extends Promise {}</script>';
  const element = await open(page, `${asZoneJs}${SCRIPT}<snake-game turn-based></snake-game>`);
  const seen = await element.evaluate((own) => {
    const statuses = [];
    own.addEventListener('statuschange', ({ detail }) => statuses.push(detail));
    own.start();
    own.theme = 'neon';
    own.setSound(false);
    own.pause();
    own.level = 'garden';
    own.modes = 'portals';
    own.restart();
    const { walls } = own.snapshot();
    return { statuses, walls: walls.length };
  });
  expect(seen).toEqual({ statuses: ['playing', 'paused', 'playing'], walls: 20 });
});

test('a call off the page waits until the element is back', async ({ page }) => {
  const element = await open(page, `${SCRIPT}<snake-game turn-based></snake-game>`);
  await part(page, 'board').press('ArrowUp');
  const statuses = await element.evaluate(async (own) => {
    const heard = [];
    own.remove();
    await new Promise(requestAnimationFrame);
    own.addEventListener('statuschange', ({ detail }) => heard.push(detail));
    own.resume();
    heard.push('back');
    document.body.append(own);
    await new Promise(requestAnimationFrame);
    return heard;
  });
  expect([statuses[0], statuses.at(-1)]).toEqual(['back', 'playing']);
});

test('`resume` takes a saved game, and goes on after a pause', async ({ page }) => {
  await open(page, `${SCRIPT}<snake-game turn-based></snake-game>`);
  await expectStatus(page, 'ready');
  const before = await page.evaluate(() => {
    const first = document.querySelector('snake-game');
    for (const direction of ['up', 'up', 'right']) first.turn(direction);
    const second = Object.assign(document.createElement('snake-game'), { resume: first.save() });
    first.replaceWith(second);
    second.resume();
    return first.snapshot();
  });
  await expectStatus(page, 'playing');
  expect(await page.locator('snake-game').evaluate((own) => own.snapshot())).toEqual(before);
});

test('being moved or removed loses nothing, and leaves nothing behind', async ({ page }) => {
  await page.addInitScript(() => {
    window.listening = 0;
    for (const target of [window, document]) {
      for (const [method, change] of [
        ['addEventListener', 1],
        ['removeEventListener', -1],
      ]) {
        target[method] = (...args) => {
          if (new Error().stack.includes('/snake-game')) window.listening += change;
          EventTarget.prototype[method].apply(target, args);
        };
      }
    }
  });
  const element = await open(page, `${SCRIPT}<snake-game turn-based ${short}></snake-game><aside></aside>`);
  await part(page, 'sound').click();
  await element.evaluate((own) =>
    ['up', 'up', 'right'].forEach((direction) => (window.own = own).turn(direction)),
  );
  const before = await element.evaluate((own) => own.snapshot());
  expect(await page.evaluate(() => window.listening)).toBeGreaterThan(0);

  await element.evaluate((own) => document.querySelector('aside').append(own));
  await element.evaluate((own) => own.remove());
  await expect.poll(() => page.evaluate(() => window.listening)).toBe(0);
  await page.evaluate(() => document.body.append(window.own));

  await expectStatus(page, 'paused');
  expect(await element.evaluate((own) => own.snapshot())).toEqual(before);
  await expect(part(page, 'best')).toHaveText('1');
  await expect(part(page, 'sound')).toHaveAttribute('aria-pressed', 'true');
  await part(page, 'start').click();
  await page.keyboard.press('ArrowDown');
  expect(await element.evaluate((own) => own.snapshot().tick)).toBe(before.tick + 1);
});

test("it takes the page's size and colours, and a slotted screen takes the place of its own", async ({
  page,
}) => {
  const result =
    '<div slot="result"><button onclick="this.closest(`snake-game`).start()">Once more</button></div>';
  const style = 'width: 800px; height: 300px; --snake-field: rgb(1, 2, 3)';
  await open(page, `${SCRIPT}<snake-game style="${style}" ${short}>${result}</snake-game>`);
  expect(await game(page).boundingBox()).toMatchObject({ width: 800, height: 300 });
  await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await part(page, 'board').press('ArrowUp');
  await expectStatus(page, 'over');
  await expect(part(page, 'start')).toHaveCount(0);
  await page.getByRole('button', { name: 'Once more' }).click();
  await expectStatus(page, 'playing');
  await expect(part(page, 'board')).toBeFocused();
});
