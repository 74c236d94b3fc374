import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { encodeReplay } from '@snakekit/core/replay';
import { range } from 'es-toolkit';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createContest } from '.';
import { isPostgres } from './database/database';
import { withModes } from './protocol';
import { codesUpTo, openContest, setClock, watchLog } from './testing/contest';
import { folderWith, useDatabases } from './testing/databases';
import { QUICK, replayScoring } from './testing/play';
import { runSql } from './testing/postgres';

const { onBoth, onPostgres } = useDatabases();
const [ADA, BOB] = [randomUUID(), randomUUID()];
const EMAIL = { name: 'email', type: 'email', label: 'Email', required: true } as const;
const CONSENT = { name: 'consent', type: 'checkbox', label: 'I agree', required: true } as const;

onBoth((newDatabase) => {
  const open = async (...rest: [Parameters<typeof openContest>[1]?, Parameters<typeof openContest>[2]?]) =>
    openContest(await newDatabase(), ...rest);

  describe('the table', () => {
    it("holds each player's best, and ranks every place as a count of rows would", async () => {
      const contest = await open();
      const players = range(14).map(() => randomUUID());
      const bests = new Map<string, number>();
      const rankOf = (best: number) => 1 + [...bests.values()].filter((other) => other > best).length;
      for (const game of range(40)) {
        const [player, score] = [players[(game * 5) % 14]!, (game * game) % 9];
        bests.set(player, Math.max(score, bests.get(player) ?? 0));
        expect(await contest.enter(score, { player })).toEqual({ score, rank: rankOf(bests.get(player)!) });
      }
      const leaders = [...bests.values()].sort((a, b) => b - a).slice(0, 10);
      expect(await contest.top()).toEqual(
        leaders.map((score) => ({ rank: rankOf(score), name: 'Ada', score })),
      );
      for (const [player, score] of bests) {
        expect((await contest.standing(player)).timed.own).toEqual({ score, rank: rankOf(score) });
      }
    });

    it('ranks games that come together among each other', async () => {
      const contest = await open();
      const players = range(5).map(() => randomUUID());
      for (const [index, score] of [2, 6, 4].entries())
        await contest.enter(score, { player: players[index]! });
      const games = await Promise.all(
        [7, 1, 5, 5, 8].map((score, index) =>
          contest.play(score, { player: players[index]!, turnBased: index === 4 }),
        ),
      );
      const replies = await Promise.all(games.map((game) => contest.finish(game)));
      expect(replies.map(({ body }) => body.rank)).toEqual([1, 2, 3, 3, 1]);
    });

    it('ranks turn-based play apart, at any pace, and lets it win', async () => {
      const contest = await open({ rules: { ...QUICK, speed: 2 }, prize: { score: 2, codes: ['WIN-1'] } });
      expect(await contest.enter(2, { turnBased: true })).toEqual({
        score: 2,
        rank: 1,
        prize: { code: 'WIN-1' },
      });
      expect(await contest.top()).toEqual([]);
      expect(await contest.top('?table=turn-based')).toEqual([{ rank: 1, name: 'Ada', score: 2 }]);
    });

    it('answers a repeat as it did the first time, whatever has happened since', async () => {
      const onEntry = vi.fn();
      const contest = await open({ prize: { score: 3, codes: codesUpTo(5) } }, { onEntry });
      const [low, high] = [await contest.play(1, { player: ADA }), await contest.play(3, { player: ADA })];
      const first = [(await contest.finish(low)).body, (await contest.finish(high)).body];
      await contest.enter(6);
      const again = await Promise.all(
        [low, high, high].map(async (game) => (await contest.finish(game)).body),
      );
      expect(again).toEqual([...first, first[1]]);
      expect(onEntry).toHaveBeenCalledTimes(3);

      const better = replayScoring({ ...QUICK, seed: low.id }, 8);
      expect(await contest.finish(low, { replay: better })).toMatchObject({ status: 409 });
      expect((await contest.standing(ADA, { game: low.id })).counts).toBe(false);
    });

    it('keeps its rules once it has a score', async () => {
      const database = await newDatabase();
      const first = openContest(database);
      const begun = await first.play(1);
      const rules = { ...QUICK, modes: ['bonus', 'mines'] };
      const second = openContest(database, { rules });
      await second.enter(0);
      expect((await second.standing(begun.entry.player, { game: begun.id })).counts).toBe(false);
      watchLog();
      expect((await first.finish(begun)).status).toBe(503);

      const respelt = { ...rules, lives: 1, modes: [{ name: 'mines' }, 'bonus'] };
      expect(await openContest(database, { rules: respelt }).enter(0)).toEqual({ score: 0, rank: 1 });
      await expect(openContest(database, { rules: { ...rules, timeLimit: 30 } }).ready()).rejects.toThrow(
        'rules.timeLimit cannot change',
      );
      await expect(openContest(database).ready()).rejects.toThrow('rules.modes cannot change');
    });
  });

  describe('the prize', () => {
    it('gives each winner one code, until none is left', async () => {
      const contest = await open({ prize: { score: 3, codes: codesUpTo(2) } });
      expect(await contest.enter(2, { player: ADA })).toEqual({ score: 2, rank: 1 });
      expect((await contest.enter(3, { player: ADA })).prize).toEqual({ code: 'WIN-1' });
      expect((await contest.enter(4, { player: ADA, turnBased: true })).prize).toEqual({ code: 'WIN-1' });
      expect((await contest.standing(BOB)).prize).toEqual({ score: 3, inStock: true });
      expect((await contest.enter(3, { player: BOB })).prize).toEqual({ code: 'WIN-2' });
      expect(await contest.enter(5)).toEqual({ score: 5, rank: 1 });
      expect((await contest.standing(ADA)).prize).toEqual({ score: 3, inStock: false, code: 'WIN-1' });
    });

    it('follows the list at each start, and never gives a code again', async () => {
      const database = await newDatabase();
      await openContest(database, { prize: { score: 1, codes: ['A1', 'TYPO'] } }).enter(1);
      const next = openContest(database, { prize: { score: 1, codes: ['A1', 'B2', 'B2'] } });
      expect([(await next.enter(1)).prize, (await next.enter(1)).prize]).toEqual([{ code: 'B2' }, undefined]);
    });
  });

  describe('time', () => {
    const TIMES = { opens: '2027-03-01 09:00', closes: '2027-03-02T18:00', timeZone: 'Asia/Tokyo' };

    it('starts games only while open, and warns before one can no longer count', async () => {
      const contest = await open(TIMES);
      setClock('2027-02-28T23:59:59Z');
      expect((await contest.start()).body.code).toBe('not-open');
      setClock('2027-03-01T00:00Z');
      const games = [await contest.play(1, { player: ADA }), await contest.play(2, { player: ADA })];
      const counts = async () => (await contest.standing(ADA, { game: games[1]!.id })).counts;

      setClock('2027-03-02T09:59Z');
      expect((await contest.start()).body.code).toBe('closed');
      expect(await counts()).toBe(true);
      setClock('2027-03-02T10:02Z');
      expect(await counts()).toBe(false);
      expect((await contest.finish(games[0]!)).body).toEqual({ score: 1, rank: 1 });
      setClock('2027-03-03T00:00Z');
      expect((await contest.finish(games[1]!)).body.code).toBe('closed');
      expect((await contest.finish(games[0]!)).body).toEqual({ score: 1, rank: 1 });
    });

    it('makes a game that is too early wait, and takes one after any pause or step of the clock', async () => {
      const contest = await open({ rules: { ...QUICK, speed: 1 } });
      setClock('2027-03-01T12:00Z');
      const [hasty, paused, stepped] = [await contest.play(1), await contest.play(1), await contest.play(1)];
      const early = await contest.finish(hasty);
      expect(early).toMatchObject({ status: 425, body: { code: 'too-early' } });
      setClock(Date.now() + Number(early.headers.get('retry-after')) * 1000);
      expect((await contest.finish(hasty)).status).toBe(200);
      setClock('2027-09-01T12:00Z');
      expect((await contest.finish(paused)).status).toBe(200);
      setClock('2027-03-01T11:00Z');
      expect((await contest.finish(stepped)).status).toBe(200);
    });

    it("limits a player's games by the contest's own day, and charges nothing for a lost answer", async () => {
      const contest = await open({ timeZone: 'Asia/Tokyo', limits: { gamesPerDay: 2 } });
      const request = randomUUID();
      setClock('2027-03-01T14:59Z');
      const rush = await Promise.all(range(5).map(() => contest.start(BOB)));
      expect(rush.map(({ status }) => status).sort()).toEqual([200, 200, 429, 429, 429]);

      await contest.start(ADA);
      const last = await contest.start(ADA, request);
      expect((await contest.start(ADA, request)).body).toEqual(last.body);
      expect((await contest.standing(ADA, { request })).gamesLeft).toBe(1);
      expect((await contest.standing(ADA)).gamesLeft).toBe(0);
      expect((await contest.start(ADA)).body.code).toBe('no-games-left');
      setClock('2027-03-01T15:00Z');
      expect((await contest.start(ADA)).status).toBe(200);
    });

    it("limits an address's games across processes, and still takes its scores", async () => {
      const database = await newDatabase();
      const [one, other] = range(2).map(() => openContest(database, { limits: { gamesPerMinute: 2 } }));
      setClock('2027-03-01T12:00:45Z');
      const game = await one!.play(1);
      await other!.start();
      const refused = await other!.start();
      expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '15']);
      expect((await other!.finish(game)).status).toBe(200);
      setClock('2027-03-01T12:01Z');
      expect((await one!.start()).status).toBe(200);
    });
  });

  it('counts only a finished game of this player, on its own seed and under these rules', async () => {
    const contest = await open();
    const game = await contest.play(2);
    const rules = { ...QUICK, seed: game.id };
    const codeFor = async (changes: object, id = game.id) =>
      (await contest.finish({ ...game, id }, changes)).body.code;
    expect(await codeFor({ player: BOB })).toBe('unknown-game');
    expect(await codeFor({}, `0${game.id.slice(1)}`)).toBe('unknown-game');
    expect(await codeFor({}, '%00')).toBe('unknown-game');
    expect(await codeFor({ replay: (await contest.play(5)).entry.replay })).toBe('replay-other-rules');
    expect(await codeFor({ replay: replayScoring({ ...rules, lives: 2 }, 0) })).toBe('replay-other-rules');
    expect(await codeFor({ replay: replayScoring(rules, 2, { bots: [0] }) })).toBe('replay-bot');
    expect(await codeFor({ replay: encodeReplay(withModes(rules), ['up']) })).toBe('unfinished');
    expect(await codeFor({ replay: 7 })).toBe('replay-not-text');
    expect(await contest.top()).toEqual([]);
    expect((await contest.finish(game, { score: 99 })).body).toEqual({ score: 2, rank: 1 });
  });

  it("takes the host's player, tells the host of each entry, and shows neither to anyone else", async () => {
    const log = watchLog();
    const onEntry = vi.fn((entry: object) => Promise.reject(new Error(JSON.stringify(entry))));
    const player = ({ headers }: Request) =>
      headers.has('cookie') ? { id: 'user-7', name: 'Grace' } : undefined;
    const settings = { fields: [EMAIL, CONSENT], prize: { score: 1, codes: ['WIN-1'] } };
    const contest = await open(settings, { player, onEntry });
    expect((await contest.start()).status).toBe(401);

    const grace = contest.with({ cookie: 'session=1' });
    const fields = { email: 'grace@example.com', consent: true };
    const game = await grace.play(1, { fields: { ...fields, other: 'x' } });
    for (const bad of [{ consent: false }, { email: 'grace' }, { email: undefined }, { email: 7 }]) {
      expect((await grace.finish(game, { fields: { ...fields, ...bad } })).body.code).toBe('bad-field');
    }
    const receipt = { score: 1, rank: 1, prize: { code: 'WIN-1' } };
    expect((await grace.finish(game)).body).toEqual(receipt);
    const { replay } = game.entry;
    expect(onEntry.mock.calls).toEqual([
      [{ ...receipt, game: game.id, player: 'user-7', name: 'Grace', fields, replay, turnBased: false }],
    ]);
    expect(await grace.standing()).toMatchObject({ name: 'Grace', timed: { top: [{ you: true }] } });

    const stranger = await contest.standing();
    expect(stranger.signedIn).toBe(false);
    expect(stranger.scope).not.toBe((await grace.standing()).scope);
    expect(log()).toContain('onEntry() threw');
    expect(JSON.stringify([stranger, await contest.top(), log()])).not.toMatch(/user-7|grace@|WIN-1/);
  });

  // The fixtures are never written again: they stand for the databases that organisers have.
  it('opens a database of the first migration whole, and counts a game that it had issued', async () => {
    const fixture = (ending: string) =>
      readFileSync(new URL(`database/fixtures/001.${ending}`, import.meta.url));
    const { settings, unsent } = JSON.parse(String(fixture('json')));
    const database = await newDatabase();
    if (isPostgres(database)) await runSql(database, String(fixture('sql')));
    else writeFileSync(database, gunzipSync(fixture('sqlite.gz')));

    const contest = openContest(database, settings);
    const receipt = await contest.finish(unsent[isPostgres(database) ? 'postgres' : 'sqlite']);
    expect(receipt.body).toEqual({ score: 3, rank: 2, prize: { code: 'WIN-2' } });
    expect(await contest.exported()).toMatchObject([
      { rank: '1', score: '4', name: '小明', code: 'WIN-1', email: 'ming@example.com' },
      { rank: '2', score: '3', name: 'Ada' },
      { rank: '3', score: '2', name: 'Rude', hidden: 'yes' },
      { table: 'turn-based', rank: '1', name: 'Tu' },
    ]);
    expect(await contest.exported('--every-game')).toHaveLength(5);
  });

  describe('the organiser', () => {
    it("exports each player's best or every game, with replays, as text that no spreadsheet runs", async () => {
      const contest = await open({
        fields: [{ name: 'phone', label: 'Phone' }],
        prize: { score: 4, codes: ['007'] },
      });
      setClock('2027-03-01T12:00Z');
      const best = await contest.play(4, { player: ADA, name: '=1+1', fields: { phone: '+49 30 1234' } });
      await contest.enter(1, { player: ADA });
      await contest.finish(best);
      await contest.enter(2, { name: '小明, "a";@b' });
      setClock('2027-03-01T12:01Z');
      await contest.enter(2, { name: '1-2' });
      await contest.enter(0, { name: 'Tu', turnBased: true });

      const rows = await contest.exported();
      expect(rows[0]).toEqual({
        ...{ table: 'timed', rank: '1', score: '4', name: "'=1+1", hidden: 'no', code: "'007" },
        ...{
          time: '2027-03-01T12:00:00.000Z',
          player: ADA,
          replay: best.entry.replay,
          phone: "'+49 30 1234",
        },
      });
      expect(rows.slice(1).map(({ table, rank, name }) => [table, rank, name])).toEqual([
        ['timed', '2', '小明, "a";\'@b'],
        ['timed', '2', "'1-2"],
        ['turn-based', '1', 'Tu'],
      ]);
      expect(await contest.exported('--every-game')).toHaveLength(5);
    });

    it('hides a name for good, or until told otherwise', async () => {
      const contest = await open();
      await contest.enter(2, { player: ADA, name: 'Rude' });
      expect(await contest.organise('hide', 'Rude')).toContain('1 player');
      await contest.enter(3, { player: ADA, name: 'Ruder' });
      expect(await contest.top()).toEqual([{ rank: 1, name: '', score: 3 }]);
      await contest.organise('hide', ADA, '--undo');
      expect((await contest.top())[0]!.name).toBe('Ruder');
      await expect(contest.organise('hide', 'Nobody')).rejects.toThrow('No player');
    });

    it('finds a name in any letter case, and a name or an id as the export shows it', async () => {
      let id = 100;
      const contest = await open({}, { player: () => ({ id: String(id) }) });
      for (const name of ['=Rude Name', '007', "'a;@b", 'Ärger Straße', 'Ada']) {
        id++;
        await contest.enter(110 - id, { name });
      }
      const rows = await contest.exported();
      for (const { name } of rows.slice(0, 4)) await contest.organise('hide', name!.toUpperCase());
      expect((await contest.top()).map(({ name }) => name)).toEqual(['', '', '', '', 'Ada']);
      expect(rows[4]!.player).toBe("'105");
      await contest.organise('erase', "'105");
      expect(await contest.top()).toHaveLength(4);
    });

    it('erases a player, whose place goes to the next and whose code to nobody', async () => {
      const database = await newDatabase();
      const settings = {
        fields: [EMAIL],
        prize: { score: 3, codes: codesUpTo(2) },
        limits: { gamesPerDay: 9 },
      };
      const contest = openContest(database, settings);
      await contest.enter(5, { player: ADA, fields: { email: 'ada@example.com' } });
      const bob = { player: BOB, name: 'Bob', fields: { email: 'bob@example.com' } };
      await contest.enter(1, bob);
      await contest.organise('erase', ADA);

      expect((await contest.standing(BOB)).timed.own).toEqual({ rank: 1, score: 1 });
      expect(await contest.exported('--every-game')).toMatchObject([{ name: 'Bob' }]);
      expect((await openContest(database, settings).enter(3, bob)).prize).toEqual({ code: 'WIN-2' });
      await expect(contest.organise('erase', ADA)).rejects.toThrow('No player');
      if (isPostgres(database)) return;
      const files = ['', '-wal'].map((ending) => readFileSync(database + ending, 'latin1')).join();
      expect([ADA, 'ada@', 'bob@'].map((text) => files.includes(text))).toEqual([false, false, true]);
    });
  });
});

it('answers 503 while another program locks the SQLite file, and then goes on', async () => {
  const { exec } = Sqlite.prototype;
  const impatience = vi.spyOn(Sqlite.prototype, 'exec').mockImplementation(function (this: unknown, query) {
    return exec.call(this, String(query).replace(/busy_timeout = \d+/, 'busy_timeout = 1'));
  });
  onTestFinished(() => impatience.mockRestore());
  watchLog();
  const database = join(folderWith(), 'contest.db');
  const contest = openContest(database);
  const game = await contest.play(2);
  const statuses = async () => [(await contest.finish(game)).status, (await contest.start()).status];

  const other = new Sqlite(database);
  other.exec('begin immediate');
  expect(await statuses()).toEqual([503, 503]);
  other.exec('commit');
  other.close();
  expect(await statuses()).toEqual([200, 200]);
  expect(await contest.exported()).toHaveLength(1);
});

onPostgres((server) => {
  it('answers 503 while the database is away, at the start or later, and then goes on', async () => {
    const log = watchLog();
    const database = await server().create();
    const [running, starting] = [openContest(database), openContest(database)];
    const game = await running.play(2);
    await server().halt();
    for (const reply of [await running.finish(game), await running.start(), await starting.finish(game)]) {
      expect(reply).toMatchObject({ status: 503, body: { code: 'unavailable' } });
    }
    await server().start();
    expect((await running.finish(game)).body).toEqual({ score: 2, rank: 1 });
    expect(await starting.top()).toHaveLength(1);
    expect(log()).not.toContain(game.entry.player);
  });

  it("refuses a newer release's database", async () => {
    const database = await server().create();
    await openContest(database).ready();
    await runSql(database, "insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')");
    await expect(createContest({ rules: QUICK }, { database }).ready()).rejects.toThrow('newer release');
  });
});
