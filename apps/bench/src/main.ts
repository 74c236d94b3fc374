import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBots } from './bots';
import { benchMemory } from './browser/memory';
import { benchPage } from './browser/page';
import { benchPictures, benchSmooth, benchStep } from './browser/play';
import { benchEngine } from './engine';
import type { BenchOptions } from './report';
import { benchResume } from './resume';

const SECTIONS: Record<string, (options: BenchOptions) => Promise<void>> = {
  engine: benchEngine,
  resume: benchResume,
  step: benchStep,
  smooth: benchSmooth,
  pictures: benchPictures,
  page: benchPage,
  memory: benchMemory,
  bots: benchBots,
};

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`No benchmark is called "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) await SECTIONS[name]!({ quick: !!values.quick });
