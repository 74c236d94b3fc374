import { closeSync, openSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import { Kysely, sql, type SqliteDatabase, SqliteDialect } from 'kysely';
import type Libsql from 'libsql';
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

/** A longer query is for a large batch, whose size seldom comes again. */
const LONGEST_KEPT_QUERY = 1000;

const WRITES = /^(insert|update|delete) /;

/**
 * The file as Kysely uses it. Statements are kept, as for one score to prepare them costs more than to run them.
 * The write lock is taken only through `exec`: libsql never resets a prepared statement that has waited for it in
 * vain, and until that is collected, nothing can be committed.
 */
function forKysely(file: Libsql.Database): SqliteDatabase {
  const prepare = (query: string) => file.prepare(query);
  const kept = memoize(prepare);
  return {
    prepare(query) {
      const statement = (query.length > LONGEST_KEPT_QUERY ? prepare : kept)(query);
      const locked = <T>(step: () => T): T =>
        file.inTransaction || !WRITES.test(query) ? step() : file.transaction(step).immediate();
      return {
        reader: statement.reader,
        iterate: (values) => statement.iterate(values),
        all: (values) => locked(() => statement.all(values)),
        run(values) {
          if (query !== 'begin') return locked(() => statement.run(values));
          file.exec('begin immediate');
          return { changes: 0, lastInsertRowid: 0 };
        },
      };
    },
    close: () => file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
  };
}

export async function openSqlite(path: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  // The file holds codes and personal data, so a new one is for its owner alone.
  closeSync(openSync(path, 'a', 0o600));
  const file = new Sqlite(path);
  for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
  const queries = new Kysely<Schema>({
    dialect: new SqliteDialect({ database: forKysely(file) }),
  });

  return {
    queries,
    async lock(transaction) {
      // A transaction has the lock from its start.
      const row = await transaction.selectFrom('contest').select('rules').executeTakeFirst();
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
