// A PostgreSQL of one's own, on the loopback and in a temporary folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if it is installed. `POSTGRES_PATH` names another. */
export const POSTGRES_FOLDER = (
  process.env.POSTGRES_PATH
    ? [process.env.POSTGRES_PATH]
    : [
        ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
        ...(process.env.PATH ?? '').split(delimiter),
      ]
).find((folder) => existsSync(join(folder, 'initdb')));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export async function runSql(url: string, text: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

export async function startPostgres(settings: string[] = []) {
  if (!POSTGRES_FOLDER) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'snakekit-postgres-'));
  const user = ordinaryUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const setUp = ['-D', folder, '-U', 'contest', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(POSTGRES_FOLDER, 'initdb'), setUp, options);
  const port = await freePort();
  const urlOf = (name: string): string => `postgres://contest@127.0.0.1:${port}/${name}`;
  let databases = 0;
  let halt = async (): Promise<void> => {};

  async function start(): Promise<void> {
    const all = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
    const args = ['-D', folder, ...all.flatMap((setting) => ['-c', setting])];
    const server = spawn(join(POSTGRES_FOLDER!, 'postgres'), args, options);
    const exited = once(server, 'exit');
    const interrupt = (): void => void server.kill('SIGINT');
    process.once('exit', interrupt);
    halt = async () => {
      process.off('exit', interrupt);
      interrupt();
      await exited;
    };
    await new Promise<void>((resolve, reject) => {
      const lines: string[] = [];
      createInterface(server.stderr).on('line', (line) => {
        if (line.includes('ready to accept connections')) resolve();
        else lines.push(line);
      });
      void exited.then(() => reject(new Error(lines.join('\n'))));
    });
  }
  await start();

  return {
    start,
    /** Stops it, and keeps its data for `start`. */
    halt: () => halt(),
    /** Gives the URL of a new, empty database. */
    async create(): Promise<string> {
      const name = `contest_${++databases}`;
      await runSql(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async remove(): Promise<void> {
      await halt();
      rmSync(folder, { recursive: true });
    },
  };
}
