import { closeSync, openSync } from 'node:fs';
import { Kysely, sql, type SqliteDatabase, SqliteDialect } from 'kysely';
import type { Database } from './database';
import type { Schema } from './schema';

const PRAGMAS = [
  // A command may be writing to the same file.
  'busy_timeout = 3000',
  // An export or a backup holds up no score.
  'journal_mode = wal',
  // A score is on the disk before it is answered.
  'synchronous = full',
  'secure_delete = on',
];

export async function openSqlite(path: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  // The file holds codes and personal data, so a new one is for its owner alone.
  closeSync(openSync(path, 'a', 0o600));
  const file = new Sqlite(path);
  for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
  const queries = new Kysely<Schema>({ dialect: new SqliteDialect({ database: file as SqliteDatabase }) });

  return {
    queries,
    async lock(transaction) {
      // The first write of a transaction takes the lock.
      const row = await transaction
        .updateTable('contest')
        .set({ id: 1 })
        .returning('rules')
        .executeTakeFirst();
      return row?.rules;
    },
    async writeAll(_, writes) {
      for (const write of writes) await write.execute();
    },
    async atomically(migrate) {
      file.exec('begin immediate');
      const result = await migrate();
      file.exec('commit');
      return result;
    },
    scrub: () => sql`pragma wal_checkpoint(truncate)`.execute(queries),
  };
}
