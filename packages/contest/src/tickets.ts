// A game's id says when and for whom it was issued, under a signature. So any process can check it with no query,
// and a game that is never finished leaves nothing behind.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

const LAYOUT = /^(?<signed>(?<time>[\da-z]{1,11})-[\da-f]{16})(?<signature>[\da-f]{24})$/;

export const keyedHash = (secret: string, text: string, length: number): string =>
  createHmac('sha256', secret).update(text).digest('hex').slice(0, length);

const sign = (secret: string, text: string, player: string): string =>
  keyedHash(secret, `game ${text} ${player}`, 24);

export function issueId(secret: string, player: string, now: number): string {
  const signed = `${now.toString(36)}-${randomBytes(8).toString('hex')}`;
  return signed + sign(secret, signed, player);
}

/** When the game was issued, if it was issued to this player. */
export function issuedAt(secret: string, player: string, id: string): number | undefined {
  const { signed, time, signature } = LAYOUT.exec(id)?.groups ?? {};
  if (!signed || !time || !signature) return;
  const isGenuine = timingSafeEqual(Buffer.from(signature), Buffer.from(sign(secret, signed, player)));
  return isGenuine ? parseInt(time, 36) : undefined;
}
