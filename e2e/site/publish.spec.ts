import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Frame, Page } from '@playwright/test';
import { collectComplaints } from '../game';
import { startServer } from '../server';
import { button, copied, drawer, expect, expectAccessible, part, test } from './fixtures';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
test.use(PHONE);

const LOGO = {
  name: `<b>"logo"@2x.svg`,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0"/></svg>',
  ),
};
const OFFER = 'Ein </script> Brot & "mehr"';

/** Two foods lie straight ahead of the snake. */
const BUILD = './#/build?v=1&rules.start.0.head=2,2&rules.foodAt=3,2%204,2';

async function playToCoupon(game: Page | Frame): Promise<void> {
  await expect(game.locator('[data-part=offer]')).toContainText(OFFER);
  await game.locator('[data-part=start]').tap();
  await expect(game.locator('[data-part=code]')).toHaveText('BROT20');
}

test("a bakery's game is made on a phone, and its one file plays to the coupon anywhere", async ({
  page,
  browser,
}, info) => {
  await page.goto(BUILD);
  await page.getByLabel('Choose pictures').setInputFiles(LOGO);
  await page.getByLabel('Title of the game').fill('Bäckerei Krume');
  await page.getByLabel('Language of the game').selectOption('de');
  await page.getByLabel('Prize', { exact: true }).fill(OFFER);
  await page.getByLabel('Goal, in points').fill('2');
  await page.getByLabel('Coupon code').fill('BROT20');
  await page.getByLabel('Link to your shop').fill('krume.example/brot');
  await drawer(page, 'In a frame').tap();
  await drawer(page, 'As a contest').tap();
  const snippet = await copied(page, button(page, 'Copy snippet'));
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download game').tap()]);
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);

  const context = await browser.newContext(PHONE);
  const player = await context.newPage();
  const complaints = collectComplaints(player);
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await player.goto(pathToFileURL(file).href);
  await expect(part(player, 'root')).toHaveAttribute('lang', 'de');
  await expect(part(player, 'logo')).toHaveJSProperty('complete', true);
  expect(await part(player, 'root').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  await playToCoupon(player);
  await expect(part(player, 'link')).toHaveAttribute('href', 'https://krume.example/brot');
  await player.reload();
  await expect(part(player, 'code')).toHaveText('BROT20');
  expect(new Set(requests)).toEqual(new Set([pathToFileURL(file).href]));

  // The server answers any other address with the game, as with an error page.
  const host = `<meta name="viewport" content="width=device-width">
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    ${snippet.replace('<iframe', '<iframe sandbox="allow-scripts"')}`;
  const { origin, stop } = await startServer(({ url }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(url === '/' ? host : readFileSync(file));
  });
  try {
    await player.goto(origin);
    await playToCoupon(player.frames()[1]!);
    await expect(player.frames()[1]!.locator('[data-part=unsaved]')).toContainText('nicht gespeichert');
    await expect
      .poll(() => player.evaluate('heard'))
      .toMatchObject([
        { type: 'snake-score', score: 1 },
        { type: 'snake-score', score: 2 },
        { type: 'snake-gameover', score: 2, won: true },
      ]);
    await player.goto(`${origin}/no/such/page`);
    await playToCoupon(player);
    expect(complaints).toEqual([]);
  } finally {
    await context.close();
    stop();
  }
});

test('a game that cannot start is not downloaded, and neither is one without its script', async ({
  page,
}) => {
  const publish = page.getByRole('region', { name: 'Publish' });
  await page.goto('./#/build?v=1&rules.winScore=-1');
  await button(page, 'Download game').tap();
  await expect(publish.getByRole('alert')).toContainText('cannot start');
  await page.getByLabel('Goal, in points').fill('5');
  await page.route('**/snake-game.js', (route) => route.abort());
  await button(page, 'Download game').tap();
  await expect(publish.getByRole('alert')).toContainText('failed');
});
