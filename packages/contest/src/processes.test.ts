import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { range, uniq } from 'es-toolkit';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf, type Game } from './testing/client';
import { codesUpTo, command, rowsOf, settingsFile } from './testing/contest';
import { useDatabases } from './testing/databases';
import { fromSource, startServer } from './testing/process';

const { onBoth, onPostgres } = useDatabases();

async function serve(file: string, database: string) {
  const cli = fromSource(join(import.meta.dirname, 'cli.ts'));
  const server = await startServer([...cli, 'serve', file, '--port', '0', '--database', database]);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return { ...server, ...clientOf(fetch, server.origin) };
}

const everyGame = async (file: string, database: string) =>
  rowsOf(await command('export', file, '--every-game', '--database', database));

onBoth((newDatabase) => {
  it('loses no answered score or code when the process is killed under load', async () => {
    const [file, database] = [
      settingsFile({ prize: { score: 1, codes: codesUpTo(200) } }),
      await newDatabase(),
    ];
    const doomed = await serve(file, database);
    expect(doomed.origin).toContain('//127.0.0.1:');
    const games = await Promise.all(range(120).map((index) => doomed.play(index % 3)));
    const answered = new Map<Game, unknown>();
    const unsent = [...games];
    const keepSending = async (): Promise<void> => {
      for (let game; (game = unsent.pop());) {
        answered.set(game, (await doomed.finish(game)).body);
        if (answered.size === 50) await doomed.stop('SIGKILL');
      }
    };
    await Promise.allSettled(range(16).map(keepSending));
    expect(answered.size).toBeGreaterThanOrEqual(50);
    expect(answered.size).toBeLessThan(games.length);

    const kept = (await everyGame(file, database)).map(({ replay }) => replay);
    expect(kept).toEqual(expect.arrayContaining([...answered.keys()].map(({ entry }) => entry.replay)));

    const next = await serve(file, database);
    const replies = await Promise.all(games.map((game) => next.finish(game)));
    for (const [index, game] of games.entries()) {
      expect(replies[index]).toMatchObject({ status: 200, body: answered.get(game) ?? {} });
    }
    expect(uniq(replies.flatMap(({ body }) => body.prize?.code ?? []))).toHaveLength(80);
    expect(await everyGame(file, database)).toHaveLength(games.length);
    expect(await next.stop()).toBe(0);
  });
});

onPostgres((postgres) => {
  it('never counts a game or gives a code twice, from two processes that start together', async () => {
    const [file, database] = [
      settingsFile({ prize: { score: 1, codes: codesUpTo(25) } }),
      await postgres().create(),
    ];
    const servers = await Promise.all([serve(file, database), serve(file, database)]);
    const players = range(40).map(() => randomUUID());
    const games = await Promise.all(
      range(120).map((index) => servers[index % 2]!.play(1 + (index % 3), { player: players[index % 40]! })),
    );

    const pairs = await Promise.all(
      games.map((game) => Promise.all(servers.map((each) => each.finish(game)))),
    );
    for (const [one, other] of pairs) {
      expect([one!.status, other!.status]).toEqual([200, 200]);
      expect(one!.body).toEqual(other!.body);
    }
    const gifts = uniq(
      pairs.flatMap(([one], index) => (one!.body.prize ? `${one!.body.prize.code} ${index % 40}` : [])),
    ).map((gift) => gift.split(' '));
    expect(gifts.map(([code]) => code).sort()).toEqual(codesUpTo(25).sort());
    expect(uniq(gifts.map(([, player]) => player))).toHaveLength(25);
    expect(await everyGame(file, database)).toHaveLength(games.length);
    expect(await servers[0].enter(0)).toEqual({ score: 0, rank: 41 });
  });
});
