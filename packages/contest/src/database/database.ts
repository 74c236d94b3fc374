import { Migrator, type Transaction } from 'kysely';
import { messageOf } from '../log';
import { MIGRATIONS } from './migrations';
import { openPostgres } from './postgres';
import type { Queries, Schema, Write } from './schema';
import { openSqlite } from './sqlite';

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  queries: Queries;
  /** Makes other writers wait until the transaction ends, and gives the stored rules. */
  lock(transaction: Transaction<Schema>): Promise<string | undefined>;
  /** Runs inserts into different tables, none of which reads another's rows, in as few round trips as it can. */
  writeAll(transaction: Queries, writes: Write[]): Promise<void>;
  /** Runs all the migrations or none, in one process at a time. */
  atomically<T>(migrate: () => Promise<T>): Promise<T>;
  /** Clears what was deleted out of the files, where that takes a step of its own. */
  scrub?(): Promise<unknown>;
}

export interface OpenOptions {
  /** A server gives up on a connection that is silent. A command waits, as its reader may be slow. */
  patient?: boolean;
}

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

async function migrate({ queries, atomically }: Database): Promise<void> {
  const migrator = new Migrator({ db: queries, provider: { getMigrations: async () => MIGRATIONS } });
  await atomically(async () => {
    const { error } = await migrator.migrateToLatest();
    if (!error) return;
    if (!String(error).includes('corrupted migrations')) throw error;
    throw new Error('the database belongs to a newer release of @snakekit/contest, or to another program.');
  });
}

/** Opens a file or a `postgres://` URL, and brings its tables up to date. */
export async function openDatabase(location: string, options: OpenOptions = {}): Promise<Database> {
  if (!isPostgres(location) && /^\w{2,}:\/\/|^\s*$/.test(location)) {
    throw new Error('The database must be the name of a file, or a URL that starts with postgres://');
  }
  let database;
  try {
    database = await (isPostgres(location) ? openPostgres(location, options) : openSqlite(location));
    await migrate(database);
    return database;
  } catch (cause) {
    await database?.queries.destroy();
    // A URL may hold a password.
    throw new Error(`Cannot open ${isPostgres(location) ? 'PostgreSQL' : location}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** Writers take turns, across processes too, so `write` can read, decide and write with no race. */
export function exclusively<T>(
  database: Database,
  write: (queries: Queries, storedRules: string | undefined) => Promise<T>,
): Promise<T> {
  return database.queries
    .transaction()
    .execute(async (queries) => write(queries, await database.lock(queries)));
}
