import { throttle } from 'es-toolkit';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { timeout } from 'hono/timeout';
import { announce, findPlayer } from '../host';
import { log, messageOf } from '../log';
import type { Standing } from '../protocol';
import type { Referee } from '../referee';
import type { Settings } from '../settings/settings';
import type { Host, Player } from '../types';
import { allowOrigins, type Env, findAddress, limitBody, limitRequests } from './guards';
import { type Body, checkAnswers, checkName, checkUuid, readBody } from './input';
import { Refusal } from './refusal';

/** An hour of hard play makes a replay of a quarter of this. The rules in it come on top. */
const BODY_BYTES = 32_768;
const ANSWER_MS = 8000;
const LOG_EVERY_MS = 5000;

function answer(context: Context, { status, code, message, wait }: Refusal): Response {
  if (wait) context.header('retry-after', String(Math.ceil(wait / 1000)));
  return context.json({ code, error: message }, status);
}

const requestIn = ({ request }: Body): string | undefined =>
  request === undefined ? undefined : checkUuid(request, 'request');

export function createApi(settings: Settings, host: Host, basePath: string, open: () => Promise<Referee>) {
  const logFailure = throttle(log, LOG_EVERY_MS, { edges: ['leading'] });

  const playerOf = async ({ req }: Context, body: Body): Promise<Player | undefined> =>
    host.player ? findPlayer(host.player, req.raw) : { id: checkUuid(body.player, 'player') };

  async function signedIn(context: Context, body: Body): Promise<Player> {
    const player = await playerOf(context, body);
    if (!player) throw new Refusal(401, 'signed-out', 'Nobody is signed in.');
    return player;
  }

  return (
    new Hono<Env>()
      .basePath(basePath)
      .use(
        (context, next) => {
          context.header('cache-control', 'no-store');
          context.header('x-content-type-options', 'nosniff');
          return next();
        },
        allowOrigins(settings.origins),
        ...(settings.origins.length
          ? [cors({ origin: settings.origins, allowMethods: ['GET', 'POST', 'PUT'], maxAge: 7200 })]
          : []),
        findAddress(settings.proxies),
        limitRequests(settings.limits.requestsPerMinute),
        limitBody(BODY_BYTES + JSON.stringify(settings.rules.json).length),
        timeout(ANSWER_MS, new HTTPException(503, { message: 'A request took too long.' })),
      )
      .post('/games', async (context) => {
        const body = await readBody(context.req);
        const [{ id }, request] = [await signedIn(context, body), requestIn(body)];
        return context.json(await (await open()).startGame(id, context.var.address, request));
      })
      .put('/games/:id', async (context) => {
        const body = await readBody(context.req);
        const { id: player, name = checkName(body.name) } = await signedIn(context, body);
        const answers = checkAnswers(settings.fields, body.fields);
        const id = context.req.param('id');
        const referee = await open();
        const { receipt, isNew, ...game } = await referee.finishGame({
          id,
          player,
          name,
          answers,
          replay: body.replay,
        });
        if (isNew && host.onEntry) {
          await announce(host.onEntry, { game: id, player, name, fields: answers, ...game, ...receipt });
        }
        return context.json(receipt);
      })
      .get('/top', async (context) => {
        const table = context.req.query('table') ?? 'timed';
        if (table !== 'timed' && table !== 'turn-based') {
          throw new Refusal(400, 'bad-table', 'table must be timed or turn-based.');
        }
        return context.json(await (await open()).top(table === 'turn-based'));
      })
      // A POST, as a player's id is the key to their code, and addresses get logged.
      .post('/standing', async (context) => {
        const body = await readBody(context.req);
        const player = await playerOf(context, body);
        const referee = await open();
        const standing = await referee.standingOf(player?.id ?? '', {
          account: host.player && player?.id,
          game: typeof body.game === 'string' ? body.game : undefined,
          request: requestIn(body),
        });
        return context.json({
          ...standing,
          name: player?.name,
          signedIn: host.player && !!player,
        } satisfies Standing);
      })
      .notFound((context) =>
        answer(context, new Refusal(404, 'not-found', 'The contest has no such request.')),
      )
      .onError((error, context) => {
        if (error instanceof Refusal) return answer(context, error);
        logFailure(messageOf(error));
        return answer(
          context,
          new Refusal(503, 'unavailable', 'The contest is unavailable. Try again.', 2000),
        );
      })
  );
}
