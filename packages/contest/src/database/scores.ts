import { sql } from 'kysely';
import type { Answers, Receipt } from '../protocol';
import { giveCodes, readCodes } from './codes';
import type { Queries, Schema } from './schema';
import { changeTallies, rankOfOwn } from './tables';

type Game = Schema['games'];

/** A game whose replay has been verified. */
export interface Score extends Omit<Game, 'rank' | 'won'> {
  name: string;
  answers: Answers;
}

export interface Counted {
  receipt: Receipt;
  /** The replay that counted for this game. */
  replay: string;
  /** It did not count before. */
  isNew: boolean;
}

const tableKey = ({ player, turn_based }: Pick<Game, 'player' | 'turn_based'>): string => turn_based + player;

function countedAs(
  { score, rank, won, replay, player }: Game,
  codes: Map<string, string>,
  isNew: boolean,
): Counted {
  return {
    receipt: won ? { score, rank, prize: { code: codes.get(player)! } } : { score, rank },
    replay,
    isNew,
  };
}

/** Those of these games that have counted, by their ids. */
export async function readCounted(queries: Queries, ids: string[]): Promise<Map<string, Counted>> {
  const games = await queries.selectFrom('games').selectAll().where('id', 'in', ids).execute();
  const winners = games.filter(({ won }) => won).map(({ player }) => player);
  const codes = await readCodes(queries, winners);
  return new Map(games.map((game) => [game.id, countedAs(game, codes, false)]));
}

async function savePlayers(queries: Queries, scores: Score[]): Promise<void> {
  const rows = scores.map(({ player, name, answers }) => ({
    id: player,
    name,
    answers: JSON.stringify(answers),
    hidden: 0 as const,
  }));
  await queries
    .insertInto('players')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ name: sql`excluded.name`, answers: sql`excluded.answers` }),
    )
    .execute();
}

/** Of two equal scores, the earlier stays. */
async function raiseBests(queries: Queries, scores: Score[], players: string[]): Promise<void> {
  const rows = await queries.selectFrom('bests').selectAll().where('player', 'in', players).execute();
  const before = new Map(rows.map((best) => [tableKey(best), best]));
  const raised = scores.filter((game) => game.score > (before.get(tableKey(game))?.score ?? -Infinity));
  if (!raised.length) return;

  await queries
    .insertInto('bests')
    .values(
      raised.map(({ id, player, turn_based, score, time }) => ({
        game: id,
        player,
        turn_based,
        score,
        time,
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'turn_based'])
        .doUpdateSet({ score: sql`excluded.score`, time: sql`excluded.time`, game: sql`excluded.game` }),
    )
    .execute();
  const beaten = raised.flatMap((game) => before.get(tableKey(game)) ?? []);
  await changeTallies(queries, [
    ...raised.map((game) => ({ ...game, players: 1 })),
    ...beaten.map((best) => ({ ...best, players: -1 })),
  ]);
}

async function readRanks(queries: Queries, players: string[]): Promise<Map<string, number>> {
  const rows = await queries
    .selectFrom('bests as own')
    .select(['player', 'turn_based', rankOfOwn().as('rank')])
    .where('player', 'in', players)
    .execute();
  return new Map(rows.map((row) => [tableKey(row), row.rank]));
}

/**
 * Counts the games that have not counted yet, in the same few queries however many they are.
 * Each is of another player. Hold the lock.
 */
export async function countScores(queries: Queries, all: Score[], mark = Infinity): Promise<Counted[]> {
  const counted = await readCounted(
    queries,
    all.map(({ id }) => id),
  );
  const scores = all.filter(({ id }) => !counted.has(id));
  if (scores.length) {
    const players = scores.map(({ player }) => player);
    const winners = scores.filter(({ score }) => score >= mark).map(({ player }) => player);
    await savePlayers(queries, scores);
    await raiseBests(queries, scores, players);
    const ranks = await readRanks(queries, players);
    const codes = await giveCodes(queries, winners);

    const games = scores.map(({ id, player, turn_based, score, replay, time }): Game => {
      const rank = ranks.get(tableKey({ player, turn_based }))!;
      return { id, player, turn_based, score, replay, time, rank, won: codes.has(player) ? 1 : 0 };
    });
    await queries.insertInto('games').values(games).execute();
    for (const game of games) counted.set(game.id, countedAs(game, codes, true));
  }
  return all.map(({ id }) => counted.get(id)!);
}
