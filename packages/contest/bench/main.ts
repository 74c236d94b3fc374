// `pnpm bench:contest [throughput] [scale] [--quick]`. It starts a PostgreSQL of its own, with stock settings.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { POSTGRES_FOLDER, startPostgres } from '../src/testing/postgres';
import { benchScale } from './scale';
import type { Bench, Engine } from './setup';
import { benchThroughput } from './throughput';

const SECTIONS: Record<string, (bench: Bench) => Promise<void>> = {
  throughput: benchThroughput,
  scale: benchScale,
};

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown)
  throw new Error(`No benchmark is called "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`);

const folder = mkdtempSync(join(tmpdir(), 'snakekit-bench-'));
let files = 0;
const engines: Engine[] = [{ name: 'SQLite', create: async () => join(folder, `${++files}.db`) }];
const postgres = POSTGRES_FOLDER ? await startPostgres() : undefined;
if (postgres) engines.push({ name: 'PostgreSQL', create: postgres.create });
else console.log('PostgreSQL is not installed, so it is left out.');

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
    await SECTIONS[name]!({ engines, folder, quick: !!values.quick });
  }
} finally {
  await postgres?.remove();
  rmSync(folder, { recursive: true });
}
