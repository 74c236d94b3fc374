import type { ContestSettings } from './settings/types';

export type { ContestSettings };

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

export interface ContestOptions extends Host {
  /** The name of an SQLite file, which is made if need be, or a `postgres://` URL. Default `'contest.db'`. */
  database?: string | undefined;
  /** The path under which requests arrive. Default `'/api'`. */
  basePath?: string | undefined;
}

export interface Contest {
  /** Answers a request, and never throws. `@hono/node-server` passes the connection, and so the client's address. */
  fetch(request: Request, connection?: object): Promise<Response>;
  /** Opens and migrates the database, as the first request would. It rejects with the reason if that fails. */
  ready(): Promise<void>;
  /** Closes the database. */
  close(): Promise<void>;
}

export type CreateContest = (settings: ContestSettings, options?: ContestOptions) => Contest;
