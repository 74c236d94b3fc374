// The rules of the contest: who may play, and which game counts.
import { randomUUID } from 'node:crypto';
import { countInMinute, forgetCountsBefore, readDay, spendGame } from './database/allowances';
import { inBatches } from './database/batches';
import { readCodes, readStock } from './database/codes';
import { type Database, exclusively } from './database/database';
import type { Identity } from './database/prepare';
import { type Counted, countScores, readCounted, type Score } from './database/scores';
import { readTables, readTop } from './database/tables';
import { endOfMinute, MINUTE, tooMany } from './http/guards';
import { Refusal } from './http/refusal';
import type { Answers, Standing, Ticket } from './protocol';
import { nextMidnight, phaseAt } from './settings/calendar';
import type { Settings } from './settings/settings';
import { issuedAt, issueId, keyedHash } from './tickets';
import { verify } from './verify';

/** Clocks differ, between processes too. */
const CLOCK_SLACK_MS = 2000;
/** A slow phone may need this many times the time limit for a game. */
const SLOWEST = 3;

export interface Submission {
  id: string;
  player: string;
  name: string;
  answers: Answers;
  replay: unknown;
}

interface Question {
  /** The player's id, if it is the host's. */
  account: string | undefined;
  game: string | undefined;
  request: string | undefined;
}

const closed = (): Refusal => new Refusal(403, 'closed', 'The contest has closed.');

export type Referee = ReturnType<typeof createReferee>;

export function createReferee(settings: Settings, database: Database, { rules: ownRules, secret }: Identity) {
  const { queries } = database;
  const { rules, calendar, limits, prize } = settings;
  const longestGame = rules.playable.timeLimit * 1000;
  /** A player who goes on with a game before this is sure to finish in time, so from then on they are warned. */
  const lastCall = (calendar.closes ?? Infinity) + longestGame + settings.graceMinutes * MINUTE;
  const deadline = lastCall + SLOWEST * longestGame + MINUTE;
  let sweptUntil = 0;

  const count = inBatches(
    (scores: Score[]) =>
      exclusively(database, (locked, storedRules) => {
        if (storedRules !== ownRules)
          throw new Error('Another process has changed the rules. Restart this one.');
        return countScores(database, locked, scores, prize?.score);
      }),
    ({ player }) => player,
  );

  async function limitAddress(address: string, now: number): Promise<void> {
    const ends = endOfMinute(now);
    if (sweptUntil !== ends) {
      sweptUntil = ends;
      await forgetCountsBefore(queries, now - MINUTE);
    }
    const games = await countInMinute(queries, keyedHash(secret, `address ${address}`, 24), ends);
    if (games > limits.gamesPerMinute) throw tooMany(now);
  }

  async function startGame(player: string, address: string, request: string = randomUUID()): Promise<Ticket> {
    const now = Date.now();
    const phase = phaseAt(calendar, now);
    if (phase === 'soon') throw new Refusal(403, 'not-open', 'The contest has not opened yet.');
    if (phase === 'closed') throw closed();
    await limitAddress(address, now);

    const game = issueId(secret, player, now);
    const ends = nextMidnight(calendar, now);
    const id = limits.gamesPerDay
      ? await spendGame(queries, { player, ends, request, game }, limits.gamesPerDay)
      : game;
    if (!id)
      throw new Refusal(429, 'no-games-left', "This player has started all of today's games.", ends - now);
    return { id, rules: { ...rules.json, seed: id } };
  }

  const findCounted = async (id: string): Promise<Counted | undefined> =>
    (await readCounted(queries, [id])).get(id);

  async function finishGame({ replay, ...game }: Submission): Promise<Counted & { turnBased: boolean }> {
    const time = Date.now();
    const issued = issuedAt(secret, game.player, game.id);
    if (issued === undefined) throw new Refusal(404, 'unknown-game', 'This player was given no such game.');
    const { score, seconds, turnBased = false } = await verify(replay, { ...rules.playable, seed: game.id });

    // A game from the future means that the clock has stepped back, so it tells nothing.
    const early = turnBased || time < issued ? 0 : issued + seconds * 1000 - time;
    if (early > CLOCK_SLACK_MS) {
      throw new Refusal(425, 'too-early', 'This game came back faster than it can be played.', early);
    }
    const counted =
      time > deadline
        ? await findCounted(game.id)
        : await count({ ...game, score, time, turn_based: turnBased ? 1 : 0, replay: replay as string });
    if (!counted) throw closed();
    if (counted.replay !== replay)
      throw new Refusal(409, 'already-counted', 'Another replay counted for this game.');
    return { ...counted, turnBased };
  }

  async function canCount(player: string, game: string, now: number): Promise<boolean> {
    return now < lastCall && issuedAt(secret, player, game) !== undefined && !(await findCounted(game));
  }

  async function gamesLeft(
    player: string,
    request: string | undefined,
    now: number,
  ): Promise<number | undefined> {
    if (!limits.gamesPerDay) return;
    const day = await readDay(queries, player, nextMidnight(calendar, now));
    // The page still asks with the last request, so it has not begun that game.
    const started = day ? day.games - Number(day.request === request) : 0;
    return Math.max(0, limits.gamesPerDay - started);
  }

  async function prizeFor(player: string): Promise<Standing['prize']> {
    if (!prize) return;
    const { score, text, link } = prize;
    const code = (await readCodes(queries, [player])).get(player);
    return { score, text, link, code, inStock: (await readStock(queries, 1)).length > 0 };
  }

  async function standingOf(player: string, { account, game, request }: Question): Promise<Standing> {
    const now = Date.now();
    return {
      rules: rules.json,
      fields: settings.fields,
      scope: keyedHash(secret, `scope ${account ?? ''}`, 12),
      phase: phaseAt(calendar, now),
      opens: calendar.opens,
      closes: calendar.closes,
      gamesLeft: await gamesLeft(player, request, now),
      prize: await prizeFor(player),
      counts: game === undefined ? undefined : await canCount(player, game, now),
      ...(await readTables(queries, player)),
    };
  }

  return {
    startGame,
    finishGame,
    standingOf,
    top: (turnBased: boolean) => readTop(queries, turnBased ? 1 : 0),
  };
}
