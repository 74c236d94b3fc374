import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Database, OpenOptions } from './database';
import type { Schema } from './schema';

const CONNECT_MS = 5000;
/** Longer than the pool keeps a connection that is not in use. */
const SILENCE_MS = 30_000;

function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('PostgreSQL does not answer.')));
}

export async function openPostgres(url: string, { patient }: OpenOptions): Promise<Database> {
  const [{ default: pg }, { default: cursor }] = await Promise.all([import('pg'), import('pg-cursor')]);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    stream: patient ? undefined : impatientSocket,
  });
  // A lost connection fails the query that was using it. With no listener, it would end the process too.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  return {
    queries: new Kysely<Schema>({ dialect: new PostgresDialect({ pool, cursor }) }),
    async lock(transaction) {
      // A process that freezes while it holds the lock, as a serverless one may, loses it.
      const timeout = sql`set_config('idle_in_transaction_session_timeout', '20s', true)`.as('timeout');
      const row = await transaction
        .selectFrom('contest')
        .select(['rules', timeout])
        .forUpdate()
        .executeTakeFirst();
      return row?.rules;
    },
    async writeAll(transaction, writes) {
      const steps = writes.map((write, index) => sql`${sql.id(`write${index}`)} as (${write})`);
      await sql`with ${sql.join(steps)} select`.execute(transaction);
    },
    // Kysely takes a lock and a transaction here by itself.
    atomically: (migrate) => migrate(),
  };
}
