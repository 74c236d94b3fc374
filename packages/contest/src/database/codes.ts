import { sql } from 'kysely';
import type { Queries, Write } from './schema';

/** The code of each of these players who has one. */
export async function readCodes(queries: Queries, players: string[]): Promise<Map<string, string>> {
  if (!players.length) return new Map();
  const rows = await queries
    .selectFrom('codes')
    .select(['player', 'code'])
    .where('player', 'in', players)
    .execute();
  return new Map(rows.map(({ player, code }) => [player!, code]));
}

/** The next codes to give, up to `count`. */
export async function readStock(queries: Queries, count: number): Promise<string[]> {
  const next = queries
    .selectFrom('codes')
    .select('code')
    .where('given', '=', 0)
    .orderBy('position')
    .limit(count);
  return (await next.execute()).map(({ code }) => code);
}

/** Gives each of these codes to its player. Hold the lock from before the stock was read. */
export function giveCodes(queries: Queries, gifts: { code: string; player: string }[]): Write {
  // Every row conflicts: this is how both databases update many rows in one query.
  return queries
    .insertInto('codes')
    .values(gifts.map((gift) => ({ ...gift, position: 0, given: 1 as const })))
    .onConflict((conflict) =>
      conflict.column('code').doUpdateSet({ given: 1, player: sql`excluded.player` }),
    );
}
