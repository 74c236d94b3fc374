import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBots } from './bots';
import { benchFrames } from './browser/frames';
import { benchMemory } from './browser/memory';
import { benchMounting } from './browser/mount';
import { benchPage } from './browser/page';
import { benchSmooth, benchStep } from './browser/play';
import { benchEngine } from './engine';
import { benchModes } from './modes';
import type { BenchOptions } from './report';
import { benchResume } from './resume';

const SECTIONS: Record<string, (options: BenchOptions) => Promise<void>> = {
  step: benchStep,
  smooth: benchSmooth,
  frames: benchFrames,
  mount: benchMounting,
  page: benchPage,
  memory: benchMemory,
  engine: benchEngine,
  modes: benchModes,
  resume: benchResume,
  bots: benchBots,
};

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
// The bots take longer than all the rest, so they run only when named.
const names = positionals.length ? positionals : Object.keys(SECTIONS).filter((name) => name !== 'bots');
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`No benchmark is called "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) await SECTIONS[name]!({ quick: !!values.quick });
