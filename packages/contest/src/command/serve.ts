import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Contest } from '../types';

/** Serves until the process is asked to end, and then lets the requests under way finish. */
export async function serveContest(
  contest: Contest,
  page: Hono,
  hostname: string,
  port: number,
): Promise<void> {
  const server = serve({
    fetch: (request, connection) =>
      (new URL(request.url).pathname.startsWith('/api/') ? contest : page).fetch(request, connection),
    hostname,
    port,
    serverOptions: { requestTimeout: 60_000, headersTimeout: 30_000 },
  }) as Server;
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : cause;
  });
  const host = hostname.includes(':') ? `[${hostname}]` : hostname;
  console.log(`The contest is at http://${host}:${(server.address() as AddressInfo).port}/`);

  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  // A browser opens connections that it may never use.
  setTimeout(() => server.closeAllConnections(), 3000).unref();
  await once(server.close(), 'close');
}
