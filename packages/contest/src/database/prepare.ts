import { randomBytes } from 'node:crypto';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import type { JsonRules } from '../protocol';
import { differences } from '../settings/rules';
import { type Database, exclusively } from './database';
import type { Queries } from './schema';

const CODES_PER_QUERY = 1000;

/** What stays the same while a process runs. */
export interface Identity {
  /** The rules as they are stored. */
  rules: string;
  /** Signs the ids of games. */
  secret: string;
}

async function adoptRules(queries: Queries, stored: string, rules: JsonRules): Promise<void> {
  const text = JSON.stringify(rules);
  const changed = differences(JSON.parse(stored), JSON.parse(text));
  if (!changed.length) return;
  if (await queries.selectFrom('bests').select('score').limit(1).executeTakeFirst()) {
    throw new Error(
      `${changed.join(' and ')} cannot change, as this database has scores under the rules ${stored}. ` +
        'Put those back, or start a new contest in another database.',
    );
  }
  // A new secret voids the games that began under the old rules, so their players are told at once.
  await queries.updateTable('contest').set({ rules: text, secret: newSecret() }).execute();
  await queries.deleteFrom('days').execute();
}

async function restock(queries: Queries, codes: readonly string[]): Promise<void> {
  const stored = await queries.selectFrom('codes').select(['code', 'given']).execute();
  const listed = new Set(codes);
  const known = new Set(stored.map(({ code }) => code));

  const withdrawn = stored.filter(({ code, given }) => !given && !listed.has(code)).map(({ code }) => code);
  for (const some of chunk(withdrawn, CODES_PER_QUERY)) {
    await queries.deleteFrom('codes').where('code', 'in', some).execute();
  }
  const added = [...listed].flatMap((code, position) =>
    known.has(code) ? [] : { code, position, given: 0 as const },
  );
  for (const some of chunk(added, CODES_PER_QUERY)) await queries.insertInto('codes').values(some).execute();
  // Until it knows how many they are, PostgreSQL sorts the whole stock for each winner.
  if (added.length > CODES_PER_QUERY) await sql`analyze codes`.execute(queries);
}

const newSecret = (): string => randomBytes(32).toString('base64url');

/** Brings the database in line with the settings. It throws if the rules differ from those of its scores. */
export async function prepare(
  database: Database,
  rules: JsonRules,
  codes: readonly string[],
): Promise<Identity> {
  await database.queries
    .insertInto('contest')
    .values({ id: 1, rules: JSON.stringify(rules), secret: newSecret() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return exclusively(database, async (queries, stored) => {
    await adoptRules(queries, stored!, rules);
    await restock(queries, codes);
    return queries.selectFrom('contest').select(['rules', 'secret']).executeTakeFirstOrThrow();
  });
}
