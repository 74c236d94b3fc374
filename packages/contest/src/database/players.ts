// What the organiser does to players.
import { type Database, exclusively } from './database';
import type { Queries } from './schema';
import { changeTallies } from './tables';

const ROWS_PER_FETCH = 1000;

/** Not the database's `lower`, which in SQLite knows only A to Z. Going up first makes ß and SS the same. */
const caseless = (name: string): string => name.toUpperCase().toLowerCase();

/** Hides or shows the names of the players with one of these ids or names, in any case. Gives how many they are. */
export async function setHidden(queries: Queries, namesOrIds: string[], hidden: boolean): Promise<number> {
  const names = namesOrIds.map(caseless);
  // Found first, so that no lock is held while every name is read.
  const players = [];
  for await (const { id, name } of queries
    .selectFrom('players')
    .select(['id', 'name'])
    .stream(ROWS_PER_FETCH)) {
    if (namesOrIds.includes(id) || names.includes(caseless(name))) players.push(id);
  }
  for (const id of players) {
    await queries
      .updateTable('players')
      .set({ hidden: hidden ? 1 : 0 })
      .where('id', '=', id)
      .execute();
  }
  return players.length;
}

/** Deletes all that is known of a player, and says whether there was one. Their code is never given again. */
export async function erasePlayer(database: Database, player: string): Promise<boolean> {
  const found = await exclusively(database, async (queries) => {
    const bests = await queries.deleteFrom('bests').where('player', '=', player).returningAll().execute();
    const leaving = bests.map((best) => ({ ...best, players: -1 }));
    if (leaving.length) await changeTallies(queries, leaving).execute();
    await queries.deleteFrom('games').where('player', '=', player).execute();
    await queries.deleteFrom('days').where('player', '=', player).execute();
    await queries.deleteFrom('players').where('id', '=', player).execute();
    await queries.updateTable('codes').set({ player: null }).where('player', '=', player).execute();
    return bests.length > 0;
  });
  await database.scrub?.();
  return found;
}
