import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { startServer } from '../../packages/contest/src/testing/process';
import { collectComplaints, part } from '../game';
import { ROOT, run } from '../install/apps';
import { RULES } from './contest';

test('the tarball alone serves a contest with its page, and exports it', async ({ page }) => {
  test.setTimeout(240_000);
  const folder = mkdtempSync(join(tmpdir(), 'snakekit-contest-'));
  const tarballs = resolve(ROOT, process.env.TARBALLS ?? folder);
  if (!process.env.TARBALLS)
    await run(`pnpm --filter @snakekit/contest pack --pack-destination ${folder}`, ROOT);
  const tarball = readdirSync(tarballs).find((name) => name.startsWith('snakekit-contest-'))!;
  const settings = {
    rules: RULES,
    closes: '2099-03-31T18:00+02:00',
    prize: { score: 2, codes: 'codes.txt', text: '20% off' },
    fields: [
      { name: 'email', type: 'email', label: 'Email' },
      { name: 'consent', type: 'checkbox', label: 'Send me offers' },
    ],
  };
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'contest.json'), JSON.stringify(settings));
  writeFileSync(join(folder, 'codes.txt'), 'WIN-1\r\n');
  await run(`npm install --prefer-offline ${join(tarballs, tarball)}`, folder);

  const command = 'node_modules/.bin/snakekit-contest';
  const server = await startServer([command, 'serve', 'contest.json', '--port', '0'], folder);
  try {
    const complaints = collectComplaints(page);
    await page.goto(server.origin);
    for (const width of [370, 320]) {
      await page.setViewportSize({ width, height: 568 });
      await expect(part(page, 'closes')).toBeInViewport({ ratio: 0.99 });
    }
    await page.getByLabel('Your name').pressSequentially('Ada was');
    await page.getByRole('button', { name: 'Play' }).click();
    await expect(part(page, 'code')).toHaveText('WIN-1');
    await expect(page.getByRole('listitem')).toHaveText(['1 Ada was 2']);
    expect(complaints).toEqual([]);
    expect(await run(`${command} export contest.json`, folder)).toContain('timed,1,2,Ada was,no,WIN-1,');
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
