// Reads of the two leaderboards. None of them goes over the players.
import { expressionBuilder, type RawBuilder, sql } from 'kysely';
import type { Row, Table } from '../protocol';
import type { Flag, Queries, Schema, Write } from './schema';

const TOP = 10;

/** One more than the number of players with a higher best, for a row of `bests` that is named `own`. */
export function rankOfOwn(): RawBuilder<number> {
  const ahead = expressionBuilder<Schema & { own: Schema['bests'] }, 'own'>()
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum('tallies.players').as('players'))
    .whereRef('tallies.turn_based', '=', 'own.turn_based')
    .whereRef('tallies.score', '>', 'own.score');
  return sql<number>`cast(1 + coalesce(${ahead}, 0) as integer)`;
}

async function readLeaders(queries: Queries, turnBased: Flag): Promise<(Row & { player: string })[]> {
  const rows = await queries
    .selectFrom('bests')
    .innerJoin('players', 'players.id', 'bests.player')
    .select(['player', 'name', 'hidden', 'score'])
    .where('turn_based', '=', turnBased)
    .orderBy('score', 'desc')
    .orderBy('time')
    .orderBy('player')
    .limit(TOP)
    .execute();
  return rows.map(({ player, name, hidden, score }) => ({
    player,
    rank: 1 + rows.findIndex((row) => row.score === score),
    name: hidden ? '' : name,
    score,
  }));
}

/** The top ten, with the row of `player` marked. No id leaves this file. */
export async function readTop(queries: Queries, turnBased: Flag, player?: string): Promise<Table['top']> {
  const leaders = await readLeaders(queries, turnBased);
  return leaders.map(({ player: id, ...row }) => (id === player ? { ...row, you: true } : row));
}

export async function readTables(
  queries: Queries,
  player = '',
): Promise<Record<'timed' | 'turnBased', Table>> {
  const bests = await queries
    .selectFrom('bests as own')
    .select(['turn_based', 'score', rankOfOwn().as('rank')])
    .where('player', '=', player)
    .execute();
  const read = async (turnBased: Flag): Promise<Table> => {
    const own = bests.find((best) => best.turn_based === turnBased);
    return {
      top: await readTop(queries, turnBased, player),
      own: own && { rank: own.rank, score: own.score },
    };
  };
  return { timed: await read(0), turnBased: await read(1) };
}

/** Adds each `players`, which may be negative, to the tally of its score. Give at least one. */
export function changeTallies(queries: Queries, changes: Schema['tallies'][]): Write {
  const sums = new Map<string, Schema['tallies']>();
  for (const { turn_based, score, players } of changes) {
    const key = `${turn_based} ${score}`;
    sums.set(key, { turn_based, score, players: players + (sums.get(key)?.players ?? 0) });
  }
  return queries
    .insertInto('tallies')
    .values([...sums.values()])
    .onConflict((conflict) =>
      conflict
        .columns(['turn_based', 'score'])
        .doUpdateSet({ players: sql`tallies.players + excluded.players` }),
    );
}
