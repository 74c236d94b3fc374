// The two functions that a host may supply.
import { setTimeout } from 'node:timers/promises';
import { logThrowOf } from './log';
import { cleanText, LONGEST_NAME } from './protocol';
import type { Entry, Host, Player } from './types';

const LISTENER_MS = 3000;

export async function findPlayer(
  find: NonNullable<Host['player']>,
  request: Request,
): Promise<Player | undefined> {
  let found;
  try {
    found = await find(request);
  } catch (thrown) {
    logThrowOf('player()', thrown);
    // eslint-disable-next-line preserve-caught-error -- Its message may quote a session.
    throw new Error('It is not known who is signed in.');
  }
  if (!found) return;
  if (typeof found.id !== 'string' || !/^\P{Cc}{1,200}$/u.test(found.id)) {
    throw new Error('player() must give an id that is a string of 1 to 200 characters.');
  }
  const name = [...cleanText(found.name ?? '')].slice(0, LONGEST_NAME).join('').trim();
  return { id: found.id, name: name || undefined };
}

export async function announce(listen: NonNullable<Host['onEntry']>, entry: Entry): Promise<void> {
  const heard = (async () => listen(entry))().catch((thrown) => logThrowOf('onEntry()', thrown));
  // A serverless host may freeze the process once the answer is out.
  await Promise.race([heard, setTimeout(LISTENER_MS, undefined, { ref: false })]);
}
