import { sql } from 'kysely';
import type { Queries } from './schema';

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

/** Gives a code to each winner who has none, while they last, and returns all the winners' codes. Hold the lock. */
export async function giveCodes(queries: Queries, winners: string[]): Promise<Map<string, string>> {
  const codes = await readCodes(queries, winners);
  const without = winners.filter((player) => !codes.has(player));
  const stock = without.length ? await readStock(queries, without.length) : [];
  if (!stock.length) return codes;

  const given = stock.map((code, index) => ({
    code,
    player: without[index]!,
    position: 0,
    given: 1 as const,
  }));
  // Every row conflicts: this is how both databases update many rows in one query.
  await queries
    .insertInto('codes')
    .values(given)
    .onConflict((conflict) => conflict.column('code').doUpdateSet({ given: 1, player: sql`excluded.player` }))
    .execute();
  for (const { player, code } of given) codes.set(player, code);
  return codes;
}
