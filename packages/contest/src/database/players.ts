// What the organiser does to players.
import { type Database, exclusively } from './database';
import type { Queries } from './schema';
import { changeTallies } from './tables';

/** Hides or shows the name of the player with this id, or of all who have this name. Gives how many they are. */
export async function setHidden(queries: Queries, nameOrId: string, hidden: boolean): Promise<number> {
  // Found first, so that no lock is held while every name is read.
  const players = await queries
    .selectFrom('players')
    .select('id')
    .where((where) => where('id', '=', nameOrId).or('name', '=', nameOrId))
    .execute();
  for (const { id } of players) {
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
    await changeTallies(
      queries,
      bests.map((best) => ({ ...best, players: -1 })),
    );
    await queries.deleteFrom('games').where('player', '=', player).execute();
    await queries.deleteFrom('days').where('player', '=', player).execute();
    await queries.deleteFrom('players').where('id', '=', player).execute();
    await queries.updateTable('codes').set({ player: null }).where('player', '=', player).execute();
    return bests.length > 0;
  });
  await database.scrub?.();
  return found;
}
