import { ofType, refuse } from '@snakekit/core/checks';
import { type Database, openDatabase } from './database/database';
import { prepare } from './database/prepare';
import { createApi } from './http/api';
import { createReferee, type Referee } from './referee';
import { parseCodes } from './settings/codes';
import { readTextFile } from './settings/files';
import { checkSettings } from './settings/settings';
import type { CreateContest } from './types';

interface Opened {
  database: Database;
  referee: Referee;
}

export const createContest: CreateContest = (given, options = {}) => {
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
};
