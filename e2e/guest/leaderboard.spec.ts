// Runs the very code of the guide: its server behind a port of this machine, and its page in the browser.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { advance } from '../../packages/core/src';
import { encodeReplay } from '../../packages/core/src/replay';
import { chaseFood } from '../../packages/core/src/replay/testing/play';
import { examplesOf } from '../../scripts/examples';
import { bundle } from '../bundle';
import { collectComplaints, expectStatus, part } from '../game';
import { startServer } from '../server';

const GUIDE = 'docs/guides/leaderboard.md';
const [serverCode, pageCode] = examplesOf(GUIDE, readFileSync(GUIDE, 'utf8')).map(({ code }) => code);

const bundled = (contents: string) =>
  bundle('production', {
    stdin: { contents, loader: 'tsx', resolveDir: 'packages/react-snake' },
    globalName: 'guide',
  });

/** A fresh copy of the guide's server, with a clock that a test can put forward. */
async function openContest() {
  let skipped = 0;
  class Clock extends Date {
    static override now = () => Date.now() + skipped * 1000;
  }
  const { handle } = new Function('Date', `${await bundled(serverCode!)}; return guide`)(Clock);
  const post = async (path: string, body: unknown) => {
    const request = new Request(`http://localhost/api/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    return (await handle(request)).json();
  };

  /** Chases food for `moves` and then crashes. It gives the entry, once `delay` seconds more than the game have passed. */
  async function play(name: string, moves: number, delay: number, options = {}) {
    const rules = await post('seed', {});
    const { game, turns } = chaseFood(rules, moves);
    while (game.status === 'playing') {
      advance(game);
      turns.push(undefined);
    }
    skipped += game.time + delay;
    const entry = { name, seed: rules.seed, replay: encodeReplay(rules, turns, options) };
    return { entry, rules, score: game.snakes[0].score };
  }
  return { handle, post, play };
}

test('two real games get a seed each and enter the table, under a name that stays text', async ({ page }) => {
  const { handle } = await openContest();
  const script = await bundled(`${pageCode}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(<Contest />);`);
  const server = await startServer(async (incoming, outgoing) => {
    const { url, method } = incoming;
    if (!url!.startsWith('/api/')) {
      outgoing.setHeader('content-type', `text/${url === '/page.js' ? 'javascript' : 'html'}; charset=utf-8`);
      return outgoing.end(
        url === '/page.js' ? script : '<!doctype html><main></main><script src="/page.js"></script>',
      );
    }
    const body = method === 'POST' ? await text(incoming) : undefined;
    const response = await handle(new Request(server.origin + url, { method, body }));
    outgoing.writeHead(response.status).end(await response.text());
  });
  try {
    const complaints = collectComplaints(page);
    const name = '<img src=x onerror=alert(1)>';
    const rows = page.getByRole('list', { name: 'Top ten' }).getByRole('listitem');
    await page.goto(server.origin);
    await page.getByLabel('Your name').fill(name);
    for (const games of [1, 2]) {
      await page.getByRole('button', { name: games === 1 ? 'Play' : 'Play again', exact: true }).click();
      await expectStatus(page, 'playing');
      await page.keyboard.press('ArrowUp');
      await expect(rows).toHaveCount(games, { timeout: 20_000 });
      const score = (await part(page, 'score').innerText()).match(/\d+/)![0];
      expect(await rows.allInnerTexts()).toContain(`${name}: ${score}`);
    }
    await page.reload();
    await expect(rows).toHaveCount(2);
    await expect(page.locator('img')).toHaveCount(0);
    expect(complaints).toEqual([]);
  } finally {
    server.stop();
  }
});

test('the server keeps the ten best scores', async () => {
  const { post, play } = await openContest();
  const scores = [];
  let table;
  for (let player = 0; player < 12; player++) {
    const { entry, score } = await play(`Player ${player}`, 20 * player, 5);
    scores.push(score);
    table = await post('score', entry);
  }
  expect(table.map(({ score }: { score: number }) => score)).toEqual(
    scores.sort((a, b) => b - a).slice(0, 10),
  );
});

test('the server refuses what the guide says it does', async () => {
  const { post, play } = await openContest();
  const reasonFor = async (entry: unknown) => (await post('score', entry)).error;

  const { entry } = await play('Ada', 100, 5);
  expect(await reasonFor({ ...entry, name: ' ' })).toContain('A name has');
  expect(await reasonFor(null)).toContain('A name has');
  expect(await reasonFor(entry)).toBeUndefined();
  expect(await reasonFor(entry)).toContain('sent before');
  expect(await reasonFor({ ...entry, seed: (await post('seed', {})).seed })).toContain('rules.seed differs');
  expect(await reasonFor((await play('Ada', 100, -60)).entry)).toContain('faster than');
  expect(await reasonFor((await play('Ada', 100, 125)).entry)).toContain('too late');
  expect(await reasonFor((await play('Ada', 100, 5, { bots: [0] })).entry)).toContain('A bot steered');

  const unfinished = await play('Ada', 0, 5);
  const replay = encodeReplay(unfinished.rules, ['up']);
  expect(await reasonFor({ ...unfinished.entry, replay })).toContain('not finished');
});
