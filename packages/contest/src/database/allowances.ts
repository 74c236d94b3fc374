// How many games have been started. Each count is one atomic query, so it holds across processes with no lock.
import { sql } from 'kysely';
import type { Queries, Schema } from './schema';

/** Counts a game, and gives the number for this address and minute. */
export async function countInMinute(queries: Queries, address: string, ends: number): Promise<number> {
  const { games } = await queries
    .insertInto('minutes')
    .values({ address, ends, games: 1 })
    .onConflict((conflict) =>
      conflict.columns(['ends', 'address']).doUpdateSet({ games: sql`minutes.games + 1` }),
    )
    .returning('games')
    .executeTakeFirstOrThrow();
  return games;
}

export function readDay(queries: Queries, player: string, ends: number): Promise<Schema['days'] | undefined> {
  return queries
    .selectFrom('days')
    .selectAll()
    .where('ends', '=', ends)
    .where('player', '=', player)
    .executeTakeFirst();
}

/**
 * Spends one of a day's games and gives its id, or none if all are spent.
 * A request whose answer was lost gets the same game again, at no cost.
 */
export async function spendGame(
  queries: Queries,
  next: Omit<Schema['days'], 'games'>,
  limit: number,
): Promise<string | undefined> {
  const { player, ends, request, game } = next;
  const spent = await queries
    .insertInto('days')
    .values({ ...next, games: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['ends', 'player'])
        .doUpdateSet({ games: sql`days.games + 1`, request, game })
        .where('days.games', '<', limit)
        .where('days.request', '<>', request),
    )
    .returning('game')
    .executeTakeFirst();
  if (spent) return game;
  const last = await readDay(queries, player, ends);
  return last?.request === request ? last.game : undefined;
}

export async function forgetCountsBefore(queries: Queries, time: number): Promise<void> {
  await queries.deleteFrom('minutes').where('ends', '<', time).execute();
  await queries.deleteFrom('days').where('ends', '<', time).execute();
}
