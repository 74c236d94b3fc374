import { sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { Answers, Receipt } from '../protocol';
import { giveCodes, readCodes, readStock } from './codes';
import type { Database } from './database';
import type { Queries, Schema, Write } from './schema';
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

/** How things stood for a game's player before it came. */
interface Before {
  /** The game's id, if it has counted already. */
  counted: string | null;
  code: string | null;
  /** In the game's table. */
  best: number | null;
  /** That of the higher of the game's score and `best`. */
  rank: number;
}

type Arrival = Score & Before;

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

/** One query. Its subqueries each use an index, where for joins PostgreSQL may choose to read whole tables. */
async function readBefore(queries: Queries, scores: Score[]): Promise<Arrival[]> {
  const entries = scores.map(
    ({ id, player, turn_based, score }) =>
      sql`(${id}, ${player}, cast(${turn_based} as integer), cast(${score} as double precision))`,
  );
  const { rows } = await sql<Before & { id: string }>`
    with entries (id, player, turn_based, score) as (values ${sql.join(entries)}),
    known as materialized (
      select *, (select score from bests where player = entries.player and turn_based = entries.turn_based) as best
      from entries
    )
    select id, best, ${rankOfOwn()} as rank,
      (select id from games where id = own.id) as counted,
      (select code from codes where player = own.player) as code
    from (
      select id, player, turn_based, best, case when best > score then best else score end as score from known
    ) as own`.execute(queries);
  const before = new Map(rows.map((row) => [row.id, row]));
  return scores.map((score) => ({ ...score, ...before.get(score.id)! }));
}

function savePlayers(queries: Queries, scores: Score[]): Write {
  const rows = scores.map(({ player, name, answers }) => ({
    id: player,
    name,
    answers: JSON.stringify(answers),
    hidden: 0 as const,
  }));
  return queries
    .insertInto('players')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ name: sql`excluded.name`, answers: sql`excluded.answers` }),
    );
}

function saveBests(queries: Queries, scores: Score[]): Write {
  return queries
    .insertInto('bests')
    .values(
      scores.map(({ id, player, turn_based, score, time }) => ({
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
    );
}

/** Each winner's code, and among them the new ones, while the stock lasts. */
async function pickCodes(queries: Queries, winners: Arrival[]) {
  const without = winners.filter(({ code }) => code === null);
  const stock = without.length ? await readStock(queries, without.length) : [];
  const gifts = stock.map((code, index) => ({ code, player: without[index]!.player }));
  const codes = new Map<string, string>();
  for (const { player, code } of [...winners, ...gifts]) if (code !== null) codes.set(player, code);
  return { codes, gifts };
}

async function countNew(database: Database, queries: Queries, scores: Arrival[], mark: number) {
  const winners = scores.filter(({ score }) => score >= mark);
  const { codes, gifts } = await pickCodes(queries, winners);
  // Of two equal scores, the earlier stays.
  const raised = scores.filter(({ score, best }) => best === null || score > best);
  const moves = raised.flatMap(({ turn_based, score, best }) => [
    { turn_based, score, players: 1 },
    ...(best === null ? [] : [{ turn_based, score: best, players: -1 }]),
  ]);
  const games = scores.map(({ id, player, turn_based, score, replay, time, best, rank }): Game => {
    const own = Math.max(score, best ?? score);
    const passedBy = sumBy(moves, (move) =>
      move.turn_based === turn_based && move.score > own ? move.players : 0,
    );
    return {
      id,
      player,
      turn_based,
      score,
      replay,
      time,
      rank: rank + passedBy,
      won: codes.has(player) ? 1 : 0,
    };
  });

  const writes = [savePlayers(queries, scores), queries.insertInto('games').values(games)];
  if (raised.length) writes.push(saveBests(queries, raised), changeTallies(queries, moves));
  if (gifts.length) writes.push(giveCodes(queries, gifts));
  await database.writeAll(queries, writes);
  return games.map((game) => [game.id, countedAs(game, codes, true)] as const);
}

/**
 * Counts the games that have not counted yet, in the same few queries however many they are.
 * Each is of another player. `queries` must hold the lock.
 */
export async function countScores(
  database: Database,
  queries: Queries,
  all: Score[],
  mark = Infinity,
): Promise<Counted[]> {
  const arrivals = await readBefore(queries, all);
  const repeats = arrivals.flatMap(({ counted }) => counted ?? []);
  const fresh = arrivals.filter(({ counted }) => !counted);
  const counted = new Map([
    ...(repeats.length ? await readCounted(queries, repeats) : []),
    ...(fresh.length ? await countNew(database, queries, fresh, mark) : []),
  ]);
  return all.map(({ id }) => counted.get(id)!);
}
