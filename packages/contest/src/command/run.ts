import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import { createContest } from '../contest';
import { type Database, isPostgres, openDatabase } from '../database/database';
import { erasePlayer, setHidden } from '../database/players';
import { cleanText } from '../protocol';
import { checkSettings } from '../settings/settings';
import { exportCsv, fromCell } from './export';
import { createPage } from './page';
import { serveContest } from './serve';
import { readSettings } from './settingsFile';

const USAGE = `Usage:
  snakekit-contest serve  contest.json [--port 8080] [--host 127.0.0.1]
  snakekit-contest export contest.json [--every-game]     CSV on standard output
  snakekit-contest hide   contest.json NAME|PLAYER [--undo]
  snakekit-contest erase  contest.json PLAYER

Each takes --database, an SQLite file or a postgres:// URL. The default is
$CONTEST_DATABASE, or else contest.db beside the settings.
PLAYER is an id from the export's "player" column.`;

const OPTIONS = {
  database: { type: 'string' },
  port: { type: 'string', default: '8080' },
  host: { type: 'string', default: '127.0.0.1' },
  'every-game': { type: 'boolean', default: false },
  undo: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const;

/** How many arguments each command takes, with its own name. */
const ARGUMENTS: Record<string, number> = { serve: 2, export: 2, hide: 3, erase: 3 };

async function serve(file: string, database: string, host: string, port: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be 0 to 65535, got "${port}".`);
  // Node would take an empty host for every interface.
  if (!host.trim()) throw new Error('--host must be an address, such as 0.0.0.0.');
  const settings = readSettings(file);
  const secrets = [file, settings.prize?.codes, !isPostgres(database) && database];
  const page = createPage(
    settings.page,
    secrets.filter((path) => typeof path === 'string'),
  );
  const contest = createContest(settings, { database });
  try {
    await contest.ready();
    await serveContest(contest, page, host, Number(port));
  } finally {
    await contest.close();
  }
}

async function withDatabase(location: string, work: (database: Database) => Promise<unknown>): Promise<void> {
  // A mistyped name must not look like a contest that nobody entered.
  if (!location.includes('://') && !existsSync(location))
    throw new Error(`There is no database at ${location}.`);
  const database = await openDatabase(location, { patient: true });
  try {
    await work(database);
  } finally {
    await database.queries.destroy();
  }
}

/** Runs the command line, and throws an error whose message is for the organiser. */
export async function run(args: string[], output: Writable): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command = '', file = '', subject = ''] = positionals;
  if (values.help) return void output.write(`${USAGE}\n`);
  if (positionals.length !== ARGUMENTS[command]) throw new Error(USAGE);
  const location = values.database ?? process.env.CONTEST_DATABASE ?? join(dirname(file), 'contest.db');
  if (command === 'serve') return serve(file, location, values.host, values.port);

  const { fields } = checkSettings(readSettings(file));
  await withDatabase(location, async (database) => {
    if (command === 'export') return exportCsv(database.queries, fields, values['every-game'], output);
    if (command === 'erase') {
      if (!(await erasePlayer(database, subject)) && !(await erasePlayer(database, fromCell(subject))))
        throw new Error('No player has that id. The export lists them.');
      return output.write('Erased the player.\n');
    }
    const typed = cleanText(subject);
    const count = await setHidden(database.queries, [typed, fromCell(typed)], !values.undo);
    if (!count) throw new Error('No player has that name or id.');
    output.write(
      `${values.undo ? 'Showed' : 'Hid'} the name of ${count} ${count > 1 ? 'players' : 'player'}.\n`,
    );
  });
}
