import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { type Contest, createContest } from '../src';
import { isPostgres, openDatabase } from '../src/database/database';
import { clientOf } from '../src/testing/client';
import { fromSource } from '../src/testing/process';
import { type Bench, figure, interleaved, LIMITS, printTable, RULES } from './setup';

const FEW = 10_000;
const ID_STEM = '00000000-0000-4000-8000-';
const FIRST_NUMBER = 1e11;
/** This player has no point, so everyone else is ahead or level. */
const LAST_PLAYER = ID_STEM + FIRST_NUMBER;
/** As many different scores as a game has moves. */
const SCORES = 420;
const REQUESTS_PER_ROUND = 50;

/** Writes the rows that so many players would leave, far sooner than they could play. */
async function populate(location: string, players: number): Promise<void> {
  const { queries } = await openDatabase(location, { patient: true });
  const statements = [
    `insert into games
      with recursive counter(n) as (select 0 union all select n + 1 from counter where n < ${players - 1})
      select 'game-' || (${FIRST_NUMBER} + n), '${ID_STEM}' || (${FIRST_NUMBER} + n), 0, n * 11 % ${SCORES}, 1, 0,
        '${'s'.repeat(200)}', 1.8e12 + n from counter`,
    `insert into players select player, 'Player ' || score, 0, '{}' from games`,
    'insert into bests select player, turn_based, score, time, id from games',
    'insert into tallies select turn_based, score, count(*) from bests group by turn_based, score',
    // PostgreSQL does this by itself as a table grows.
    ...(isPostgres(location) ? ['vacuum analyze'] : []),
  ];
  for (const statement of statements) await sql.raw(statement).execute(queries);
  await queries.destroy();
}

async function openWith(database: string, players: number): Promise<Contest> {
  const contest = createContest({ rules: RULES, limits: LIMITS }, { database });
  await contest.ready();
  await populate(database, players);
  const { own } = (await clientOf(contest.fetch).standing(LAST_PLAYER)).timed;
  if (own?.rank !== 1 + players - Math.ceil(players / SCORES))
    throw new Error(`The last rank is ${own?.rank}.`);
  return contest;
}

const microsecondsOf = (ask: () => Promise<unknown>) => async (): Promise<number> => {
  const started = performance.now();
  for (let request = 0; request < REQUESTS_PER_ROUND; request++) await ask();
  return (1000 * (performance.now() - started)) / REQUESTS_PER_ROUND;
};

async function measureExport(folder: string, database: string, players: number): Promise<number[]> {
  const file = join(folder, 'contest.json');
  writeFileSync(file, JSON.stringify({ rules: RULES }));
  const args = [...fromSource(join(import.meta.dirname, 'exporter.ts')), file, database, String(players)];
  const started = performance.now();
  const peaks: number[] = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  return [peaks[0]!, peaks[4]!, peaks[9]!, (performance.now() - started) / 1000];
}

export async function benchScale({ engines, folder, quick }: Bench): Promise<void> {
  const many = quick ? 100_000 : 1_000_000;
  const [reads, exports] = [[], []] as [(string | number)[][], (string | number)[][]];
  for (const { name, create } of engines) {
    const large = await create();
    const contests = [await openWith(await create(), FEW), await openWith(large, many)];
    const clients = contests.map((contest) => clientOf(contest.fetch));
    const questions = {
      'the top ten': clients.map((client) => () => client.top()),
      'the last rank': clients.map((client) => () => client.standing(LAST_PLAYER)),
    };
    for (const [question, asks] of Object.entries(questions)) {
      const [small, big] = await interleaved(21, asks.map(microsecondsOf));
      reads.push([name, question, small!, big!, big! / small!]);
    }
    for (const contest of contests) await contest.close();
    exports.push([name, ...(await measureExport(folder, large, many))]);
  }
  printTable(
    'Microseconds per request, by players',
    ['Database', 'Request', figure(FEW), figure(many), 'Ratio'],
    reads,
  );
  printTable(
    'The export: peak memory in MB, by rows written',
    ['Database', ...[0.1, 0.5, 1].map((share) => figure(share * many)), 'Seconds'],
    exports,
  );
}
