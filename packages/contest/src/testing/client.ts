import { randomUUID } from 'node:crypto';
import type { Receipt, Row, Standing, Ticket } from '../protocol';
import { replayScoring } from './play';

export type Fetch = (request: Request) => Promise<Response>;

export interface Reply<Body> {
  status: number;
  headers: Headers;
  body: Body & { code?: string; error?: string };
}

export interface Game {
  id: string;
  entry: { player: string; name: string; replay: string; fields?: object | undefined };
}

interface Play {
  player?: string;
  name?: string;
  fields?: object;
  turnBased?: boolean;
}

export type Client = ReturnType<typeof clientOf>;

/** Talks to a contest as a page does. */
export function clientOf(send: Fetch, origin = 'http://localhost', headers: Record<string, string> = {}) {
  async function ask<Body>(method: string, path: string, body?: unknown): Promise<Reply<Body>> {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await send(new Request(`${origin}/api/${path}`, { method, headers, body: text }));
    return {
      status: response.status,
      headers: response.headers,
      body: (await response.json()) as Reply<Body>['body'],
    };
  }

  const start = (player: string = randomUUID(), request?: string) =>
    ask<Ticket>('POST', 'games', { player, request });
  const finish = ({ id, entry }: Game, changes?: object) =>
    ask<Receipt>('PUT', `games/${id}`, { ...entry, ...changes });

  async function play(score: number, options: Play = {}): Promise<Game> {
    const { player = randomUUID(), name = 'Ada', fields, turnBased = false } = options;
    const { id, rules, error } = (await start(player)).body;
    if (error) throw new Error(error);
    return { id, entry: { player, name, fields, replay: replayScoring(rules, score, { turnBased }) } };
  }

  return {
    ask,
    start,
    play,
    finish,
    enter: async (score: number, options?: Play) => (await finish(await play(score, options))).body,
    top: async (query = '') => (await ask<Row[]>('GET', `top${query}`)).body as Row[],
    standing: async (player: string = randomUUID(), asked?: object) =>
      (await ask<Standing>('POST', 'standing', { player, ...asked })).body,
    with: (more: Record<string, string>) => clientOf(send, origin, { ...headers, ...more }),
  };
}
