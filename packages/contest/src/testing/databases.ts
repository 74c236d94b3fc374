import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { type Postgres, POSTGRES_FOLDER, startPostgres } from './postgres';

/** A folder that lasts as long as the test. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'snakekit-contest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Call it once, at the top of a file. With no PostgreSQL its tests are left out, and under CI they fail. */
export function useDatabases() {
  const isLeftOut = !POSTGRES_FOLDER && !process.env.CI;
  let postgres: Postgres | undefined;
  if (isLeftOut)
    process.stderr.write("PostgreSQL is not installed, so the contest's tests on it are left out.\n");

  function onPostgres(define: (server: () => Postgres) => void): void {
    describe.skipIf(isLeftOut)('on PostgreSQL', () => {
      // Only the contest's process is ever killed, so the database need not wait for the disk.
      beforeAll(async () => void (postgres ??= await startPostgres(['fsync=off'])), 60_000);
      define(() => postgres!);
    });
  }

  function onBoth(define: (newDatabase: () => Promise<string>) => void): void {
    describe('on SQLite', () => define(async () => join(folderWith(), 'contest.db')));
    onPostgres((server) => define(() => server().create()));
  }

  afterAll(() => postgres?.remove(), 60_000);
  return { onBoth, onPostgres };
}
