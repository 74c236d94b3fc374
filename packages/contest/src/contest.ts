import { ofType, refuse } from '@snakekit/core/checks';
import { type Database, openDatabase } from './database/database';
import { prepare } from './database/prepare';
import type { Host } from './host';
import { createApi } from './http/api';
import { createReferee, type Referee } from './referee';
import { parseCodes } from './settings/codes';
import { readTextFile } from './settings/files';
import { checkSettings } from './settings/settings';
import type { ContestSettings } from './settings/types';

export type { Entry } from './host';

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

interface Opened {
  database: Database;
  referee: Referee;
}

/** Checks the settings and reads the codes at once, and throws if they are bad. The database opens on first use. */
export function createContest(given: ContestSettings, options: ContestOptions = {}): Contest {
  const settings = checkSettings(given);
  const { database: location = 'contest.db', basePath = '/api', player, onEntry, ...unknown } = options;
  // A misspelt `player` would let anyone play.
  for (const [name, value] of Object.entries(unknown)) {
    refuse(
      `options.${name}`,
      'left out, as the only options are database, basePath, player, onEntry',
      typeof value,
    );
  }
  for (const [name, value] of Object.entries({ player, onEntry })) {
    if (value !== undefined) ofType('function')(value, `options.${name}`);
  }
  const { codes: listed = [] } = settings.prize ?? {};
  const codes = typeof listed === 'string' ? readTextFile(listed, parseCodes) : listed;

  let opening: Promise<Opened> | undefined;

  async function connect(): Promise<Opened> {
    let database;
    try {
      database = await openDatabase(location);
      const identity = await prepare(database, settings.rules.json, codes);
      return { database, referee: createReferee(settings, database, identity) };
    } catch (error) {
      // The next request tries again.
      opening = undefined;
      await database?.queries.destroy();
      throw error;
    }
  }

  const open = async (): Promise<Referee> => (await (opening ??= connect())).referee;
  const api = createApi(settings, { player, onEntry }, basePath, open);

  return {
    fetch: async (request, connection) => api.fetch(request, connection),
    ready: async () => void (await open()),
    async close() {
      const opened = await opening?.catch(() => undefined);
      opening = undefined;
      await opened?.database.queries.destroy();
    },
  };
}
