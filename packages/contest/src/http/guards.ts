import type { HttpBindings } from '@hono/node-server';
import { once } from 'es-toolkit';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import ipaddr from 'ipaddr.js';
import { log } from '../log';
import { Refusal } from './refusal';

export interface Env {
  Bindings: Partial<HttpBindings> | undefined;
  Variables: { address: string };
}

export const MINUTE = 60_000;

export const endOfMinute = (now: number): number => now - (now % MINUTE) + MINUTE;

export const tooMany = (now: number): Refusal =>
  new Refusal(429, 'too-many-requests', 'Too many requests come from this address.', endOfMinute(now) - now);

/** One household or phone has a whole /64 of IPv6 addresses. Those that cannot be read count as one. */
function networkOf(address = ''): string {
  // Some proxies add the port.
  const bare = address.trim().replace(/^\[(.*)].*|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(bare)) return 'unknown';
  const parsed = ipaddr.process(bare);
  return parsed.kind() === 'ipv4' ? parsed.toString() : parsed.toByteArray().slice(0, 8).join();
}

/** Each proxy appends whom it heard from, so all before the last few entries is the client's own invention. */
export function findAddress(proxies: number): MiddlewareHandler<Env> {
  const warn = once(() =>
    log('Requests come through a proxy, so all players share one rate limit. Set "proxies" in the settings.'),
  );
  return (context, next) => {
    const forwarded = context.req.header('x-forwarded-for')?.split(',');
    if (forwarded && !proxies) warn();
    const peer = context.env?.incoming?.socket.remoteAddress;
    context.set('address', networkOf((proxies ? forwarded?.at(-proxies) : undefined) ?? peer));
    return next();
  };
}

/** It shields the database from a flood, so it cannot count there. A restart loses nothing but this minute's counts. */
export function limitRequests(perMinute: number): MiddlewareHandler<Env> {
  const counts = new Map<string, number>();
  let ends = 0;
  return (context, next) => {
    const now = Date.now();
    if (ends !== endOfMinute(now)) counts.clear();
    ends = endOfMinute(now);
    const count = (counts.get(context.var.address) ?? 0) + 1;
    counts.set(context.var.address, count);
    if (count > perMinute) throw tooMany(now);
    return next();
  };
}

export function limitBody(maxSize: number): MiddlewareHandler<Env> {
  const refuse = (): never => {
    throw new Refusal(413, 'too-large', `The limit is ${maxSize} bytes.`);
  };
  const countBytes = bodyLimit({ maxSize, onError: refuse });
  // Hono's middleware makes a web stream of every body, which costs as much as to verify a game.
  return (context, next) => {
    const length = context.req.header('content-length');
    if (!length || context.req.header('transfer-encoding')) return countBytes(context, next);
    return Number(length) <= maxSize ? next() : refuse();
  };
}

/** CORS alone only hides the answer from another site, whose request could still spend a player's games. */
export function allowOrigins(origins: string[]): MiddlewareHandler<Env> {
  return ({ req }, next) => {
    const origin = req.header('origin');
    const site = req.header('sec-fetch-site');
    // Browsers send Sec-Fetch-Site only over HTTPS and to this machine.
    const isOwn = site
      ? site === 'same-origin'
      : URL.parse(origin ?? '')?.host === (req.header('host') ?? new URL(req.url).host);
    if (!origin || isOwn || origins.includes(origin)) return next();
    throw new Refusal(
      403,
      'other-origin',
      'This page is on another site. List it under "origins" in the settings.',
    );
  };
}
