import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBots } from './bots';
import { benchFoods, benchFrames, benchPictures } from './browser/frames';
import { benchMemory } from './browser/memory';
import { benchMounting } from './browser/mount';
import { benchPage } from './browser/page';
import { benchColdLoad } from './browser/coldLoad';
import { benchSaving } from './browser/saving';
import { benchSmooth, benchStep, benchTwenty } from './browser/play';
import { benchEngine } from './engine';
import { benchModes } from './modes';
import type { BenchOptions } from './report';
import { benchResume } from './resume';

/** They run in this order. Once a process has played many modes, its plain moves are compiled less well. */
const SECTIONS: Record<string, (options: BenchOptions) => Promise<void>> = {
  engine: benchEngine,
  resume: benchResume,
  modes: benchModes,
  step: benchStep,
  smooth: benchSmooth,
  twenty: benchTwenty,
  frames: benchFrames,
  pictures: benchPictures,
  foods: benchFoods,
  mount: benchMounting,
  page: benchPage,
  saving: benchSaving,
  cold: benchColdLoad,
  memory: benchMemory,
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
for (const [name, bench] of Object.entries(SECTIONS)) {
  if (names.includes(name)) await bench({ quick: !!values.quick });
}
