// The two functions that a host may supply.
import { setTimeout } from 'node:timers/promises';
import { logThrowOf } from './log';
import { cleanText, LONGEST_NAME } from './protocol';

export interface Player {
  /** Yours, of up to 200 characters. It never reaches a page. */
  id: string;
  /** The name in the table, cut to 30 characters. Without it, the page asks for one. */
  name?: string | undefined;
}

/** A game that has counted. */
export interface Entry {
  game: string;
  player: string;
  name: string;
  /** The answers to the settings' `fields`. */
  fields: Record<string, string | boolean>;
  score: number;
  /** That of the player's best score. */
  rank: number;
  turnBased: boolean;
  replay: string;
  /** The player's code, on each game that reaches the mark. */
  prize?: { code: string };
}

export interface Host {
  /** Finds who is signed in, in place of the id that the browser keeps. Only those players can play. */
  player?: ((request: Request) => Player | null | undefined | Promise<Player | null | undefined>) | undefined;
  /**
   * Called when a game has been stored, and not for a repeat. The answer waits for it, up to 3 seconds.
   * A throw is logged and the score stands; it is not called again, so the export is the full record.
   */
  onEntry?: ((entry: Entry) => unknown) | undefined;
}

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
