import { randomUUID } from 'node:crypto';
import { encodeReplay } from '@snakekit/core/replay';
import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { join } from 'node:path';
import type { ContestSettings } from '..';
import { withModes } from '../protocol';
import { openContest, setClock, watchLog } from '../testing/contest';
import { folderWith } from '../testing/databases';

const open = (settings?: Partial<ContestSettings>) => openContest(join(folderWith(), 'contest.db'), settings);

it.each([
  ['POST', 'games', '{', 400, 'bad-body'],
  ['POST', 'games', 'null', 400, 'bad-body'],
  ['POST', 'games', { player: 'me' }, 400, 'bad-player'],
  ['POST', 'games', { player: randomUUID(), request: 1 }, 400, 'bad-request'],
  ['POST', 'standing', {}, 400, 'bad-player'],
  ['PUT', 'games/1', { player: randomUUID(), name: ' \u200d\u3164' }, 400, 'bad-name'],
  ['PUT', 'games/1', { player: randomUUID(), name: 'a'.repeat(31) }, 400, 'bad-name'],
  ['PUT', 'games/1', { player: randomUUID(), name: 'Ada', replay: 's'.repeat(1e5) }, 413, 'too-large'],
  ['GET', 'top?table=all', undefined, 400, 'bad-table'],
  ['DELETE', 'top', undefined, 404, 'not-found'],
])('refuses %s %s with a reason (%#)', async (method, path, body, status, code) => {
  expect(await open().ask(method, path, body)).toMatchObject({
    status,
    body: { code, error: expect.any(String) },
  });
});

it('refuses a body by its stated length, unread', async () => {
  expect((await open().with({ 'content-length': '99999' }).start()).status).toBe(413);
});

it('takes controls and direction marks out of a name, and leaves every script whole', async () => {
  const contest = open();
  const names = ['\u202eAda\0\n \u2066L.\ud800', 'می\u200cخواهم', '👩\u200d🚀', `e${'\u0301'.repeat(99)}`];
  for (const [index, name] of names.entries()) await contest.enter(4 - index, { name });
  const shown = (await contest.top()).map(({ name }) => name);
  expect(shown).toEqual(['Ada L.', names[1], names[2], `é${'\u0301'.repeat(4)}`]);
});

it('serves its own origin and the listed ones', async () => {
  const contest = open({ origins: ['https://Shop.example/'] });
  const from = (origin: string, more = {}) => contest.with({ origin, ...more }).start();
  expect((await from('https://shop.example')).headers.get('access-control-allow-origin')).toBe(
    'https://shop.example',
  );
  expect((await from('http://localhost')).status).toBe(200);
  expect((await from('https://behind-a-proxy.example', { 'sec-fetch-site': 'same-origin' })).status).toBe(
    200,
  );
  for (const origin of ['https://other.example', 'null', 'http://localhost:81']) {
    const { status, headers } = await from(origin);
    expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null]);
  }
});

it('trusts a forwarded address only as far as it is told to', async () => {
  setClock('2027-03-01T12:00Z');
  const log = watchLog();
  async function statuses(proxies: number, addresses: string[]): Promise<number[]> {
    const contest = open({ proxies, limits: { requestsPerMinute: 1 } });
    const all = [];
    for (const address of addresses)
      all.push((await contest.with({ 'x-forwarded-for': address }).start()).status);
    return all;
  }
  expect(await statuses(1, ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.1:4711'])).toEqual([200, 200, 429]);
  expect(await statuses(1, ['2001:db8::1', '2001:db8::2', '2001:db8:1::1'])).toEqual([200, 429, 200]);
  expect(log()).toBe('');
  expect(await statuses(0, ['192.0.2.1', '192.0.2.2'])).toEqual([200, 429]);
  expect(log()).toContain('Set "proxies"');
});

it('answers others while it plays a long replay', async () => {
  const contest = open({ rules: { timeLimit: 3, speed: 100_000, edges: 'wrap', modes: ['peaceful'] } });
  const player = randomUUID();
  const { id, rules } = (await contest.start(player)).body;
  const replay = encodeReplay(
    withModes(rules),
    range(300_000).map(() => undefined),
    { turnBased: true },
  );
  let isJudged = false;
  const long = contest
    .finish({ id, entry: { player, name: 'Ada', replay } })
    .finally(() => (isJudged = true));
  let turns = 0;
  for (; !isJudged; turns++) await new Promise(setImmediate);
  expect((await long).status).toBe(200);
  expect(turns).toBeGreaterThan(5);
});
