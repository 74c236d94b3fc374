import { setImmediate } from 'node:timers/promises';
import type { Rules } from '@snakekit/core';
import type { Verdict } from '@snakekit/core/replay';
import { verifyInSteps } from '@snakekit/core/verifier';
import { Refusal } from './http/refusal';

/** Plays a finished game again. A long one lets other requests through every millisecond or two. */
export async function verify(replay: unknown, rules: Rules): Promise<Extract<Verdict, { ok: true }>> {
  const steps = verifyInSteps(replay, rules, { acceptTurnBased: true });
  let step;
  while (!(step = steps.next()).done) await setImmediate();

  const verdict = step.value;
  if (!verdict.ok) throw new Refusal(422, verdict.code, verdict.error);
  if (verdict.status === 'playing')
    throw new Refusal(422, 'unfinished', 'The replay stops before the game ends.');
  return verdict;
}
