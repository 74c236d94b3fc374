import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { advance, createGame, type Turn } from '@snakekit/core';
import { createAutopilot } from '@snakekit/core/bots';
import { encodeReplay } from '@snakekit/core/replay';
import { range } from 'es-toolkit';
import { openDatabase } from '../src/database/database';
import { fromSource, startServer } from '../src/testing/process';
import { issueId } from '../src/tickets';
import { type Bench, interleaved, printTable, RULES } from './setup';

const SECRET = 'shared by the databases, so that the games are played once';
const ROUNDS = 5;
/** How many players send at once, and how many scores they send in a round. */
const LOADS = [
  { clients: 64, scores: 1200 },
  { clients: 16, scores: 600 },
  { clients: 1, scores: 200 },
];
const WARM_UP = 1500;

interface Game {
  id: string;
  body: string;
}

/** A new player's whole game, which began two minutes ago. */
function playGame(): Game {
  const player = randomUUID();
  const id = issueId(SECRET, player, Date.now() - 120_000);
  const rules = { ...RULES, seed: id };
  const [game, pilot] = [createGame(rules), createAutopilot()];
  const turns: Turn[] = [];
  while (game.status === 'playing') {
    turns.push(pilot(game, 0));
    advance(game, turns.at(-1));
  }
  return { id, body: JSON.stringify({ player, name: 'Ada', replay: encodeReplay(rules, turns) }) };
}

/** Node's own client, as `fetch` would cost more than the server does. */
function put(agent: Agent, url: string, body: string): Promise<void> {
  return new Promise((resolve, reject) => {
    request(url, { agent, method: 'PUT' }, (response) => {
      if (response.statusCode === 200) response.on('end', resolve).resume();
      else reject(new Error(`${url} answered ${response.statusCode}.`));
    })
      .on('error', reject)
      .end(body);
  });
}

/** Gives a function that sends the next few of `games`, and says how many went per second. */
function sender(agent: Agent, url: string, games: Game[]) {
  const unsent = [...games];
  return async (clients: number, scores: number): Promise<number> => {
    const some = unsent.splice(0, scores);
    const started = performance.now();
    await Promise.all(
      range(clients).map(async () => {
        for (let game; (game = some.pop());) await put(agent, url + game.id, game.body);
      }),
    );
    return (1000 * scores) / (performance.now() - started);
  };
}

async function createWithSecret(location: string): Promise<void> {
  const { queries } = await openDatabase(location);
  await queries
    .insertInto('contest')
    .values({ id: 1, rules: JSON.stringify(RULES), secret: SECRET })
    .execute();
  await queries.destroy();
}

export async function benchThroughput({ engines, quick }: Bench): Promise<void> {
  const share = quick ? 0.1 : 1;
  const total = LOADS.reduce((sum, { scores }) => sum + ROUNDS * scores, WARM_UP);
  const games = range(total * share).map(playGame);
  const rows = [];
  for (const { name, create } of engines) {
    const database = await create();
    await createWithSecret(database);
    const server = await startServer([...fromSource(join(import.meta.dirname, 'server.ts')), database]);
    const agent = new Agent({ keepAlive: true });
    try {
      const senders = ['/api/games/', '/bare/'].map((path) => sender(agent, server.origin + path, games));
      for (const send of senders) await send(8, WARM_UP * share);
      for (const { clients, scores } of LOADS) {
        const [verified, bare] = await interleaved(
          ROUNDS,
          senders.map((send) => () => send(clients, scores * share)),
        );
        rows.push([name, clients, verified!, bare!, verified! / bare!]);
      }
    } finally {
      agent.destroy();
      await server.stop();
    }
  }
  printTable(
    'Scores per second over HTTP',
    ['Database', 'Clients', 'Verified', 'Bare inserts', 'Ratio'],
    rows,
  );
}
