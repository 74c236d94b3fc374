// The contest, and beside it the least that a server could do with a score: one insert, on the same libraries.
import { serve } from '@hono/node-server';
import { range } from 'es-toolkit';
import { Hono } from 'hono';
import { createContest } from '../src';
import { openDatabase } from '../src/database/database';
import { LIMITS, RULES } from './setup';

interface Bare {
  id: string;
  player: string;
  name: string;
  replay: string;
}

const database = process.argv[2]!;
// The autopilot reaches this mark in about half its games.
const prize = { score: 35, codes: range(20_000).map((index) => `WIN-${index}`) };
const contest = createContest({ rules: RULES, limits: LIMITS, prize }, { database });
await contest.ready();

const queries = (await openDatabase(database)).queries.withTables<{ bare: Bare }>();
await queries.schema
  .createTable('bare')
  .addColumn('id', 'text', (column) => column.primaryKey())
  .addColumn('player', 'text')
  .addColumn('name', 'text')
  .addColumn('replay', 'text')
  .execute();

const bare = new Hono().put('/bare/:id', async (context) => {
  const row = { ...(await context.req.json<Bare>()), id: context.req.param('id') };
  await queries.insertInto('bare').values(row).execute();
  return context.json({ score: 0, rank: 0 });
});

serve(
  {
    fetch: (request, connection) =>
      (request.url.includes('/bare/') ? bare : contest).fetch(request, connection),
    hostname: '127.0.0.1',
    port: 0,
  },
  ({ port }) => console.log(`http://127.0.0.1:${port}`),
);
