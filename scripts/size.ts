// What a bare <SnakeGame /> adds to an app, from the built package. `--modules` shows where the bytes are;
// the style sheets count towards the module where the build puts them.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { build as buildPackage } from 'tsdown';
import { build, type Plugin, type Rolldown } from 'vite';

/** Bytes, gzipped. */
const CAP = 32_000;
/** Characters of an unused entry that may stay: esbuild keeps `2 ** 32` and the members of `Math`. */
const MOST_LEFT_OVER = 100;
const PACKAGE = join(import.meta.dirname, '../packages/react-snake');

/** What must ship only with the import that asks for it. */
const OPTIONAL = {
  'a mode': /^core\/modes\//,
  'a level': /^core\/levels\//,
  'a bot': /^core\/bots\//,
  'the decoder': /^core\/replay\/(decode|read|verify|daily)/,
  'the replay player': /^playback\//,
  'a preset': /^(presets|themes\/classic)\//,
  'another theme': /^themes\/(blueprint|candy|dragon|highContrast|lcd|neon|reef)/,
  'another locale': /^locales\/zh/,
};

/** Lets the app's source map lead through the built package to its source. */
const followSourceMaps: Plugin = {
  name: 'follow-source-maps',
  load: (id) =>
    existsSync(`${id}.map`)
      ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') }
      : null,
};

/** Builds the package as it is shipped, but into the app and with source maps, and then the app. */
async function buildApp(root: string): Promise<Rolldown.OutputChunk> {
  const installed = join(root, 'node_modules/@snakekit/react-snake');
  const outDir = join(installed, 'dist');
  await buildPackage({ cwd: PACKAGE, outDir, format: 'esm', sourcemap: true, dts: false, logLevel: 'error' });
  cpSync(join(PACKAGE, 'package.json'), join(installed, 'package.json'));
  cpSync(outDir, join(root, 'loose'), { recursive: true });
  symlinkSync(join(PACKAGE, 'node_modules'), join(installed, 'node_modules'), 'junction');

  const input = join(root, 'app.js');
  writeFileSync(input, `import { SnakeGame } from '@snakekit/react-snake'; window.game = SnakeGame;`);
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [followSourceMaps],
    build: { write: false, sourcemap: 'hidden', rolldownOptions: { input, external: /^react(-dom)?($|\/)/ } },
  })) as Rolldown.RolldownOutput;
  const files = output.map((file) => file.fileName).filter((name) => !name.endsWith('.map'));
  if (files.length > 1) throw new Error(`Expected one file, got ${files.join(', ')}`);
  return output[0];
}

function moduleName(path = ''): string {
  if (path.includes('zustand')) return 'zustand';
  return /packages\/(?:react-snake\/)?(.*)/.exec(path)?.[1]?.replace('src/', '') ?? 'other';
}

/** The source module of each character of the app. */
function ownersOf({ code, map }: Rolldown.OutputChunk): string[] {
  const sourceMap = new SourceMap(JSON.parse(map!.toString()));
  const ownerAt = (line: number, column: number): string =>
    moduleName((sourceMap.findEntry(line, column) as Partial<SourceMapping>).originalSource);
  return code
    .split('\n')
    .flatMap((text, line) => Array.from({ length: text.length + 1 }, (_, column) => ownerAt(line, column)));
}

/** Whatever an unused entry leaves in an app would also come with any single export of it. */
async function entriesThatLeak(root: string): Promise<string[]> {
  const leaking = [];
  for (const entry of ['index', 'themes', 'presets', 'locales', 'levels', 'modes', 'bots']) {
    const { outputFiles } = await bundle({
      // Outside `node_modules` and its manifest's `sideEffects`, every statement is judged by itself.
      stdin: { contents: `import './${entry}.js'`, resolveDir: join(root, 'loose') },
      bundle: true,
      minify: true,
      format: 'esm',
      packages: 'external',
      write: false,
    });
    const leftOver = outputFiles[0]!.text.replace(/import{.*?}from".*?";/g, '');
    if (leftOver.length > MOST_LEFT_OVER) leaking.push(entry);
  }
  return leaking;
}

const folder = mkdtempSync(join(tmpdir(), 'snakekit-size-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const app = await buildApp(folder);
const owners = ownersOf(app);
const shipped = [...new Set(owners)];
const size = gzipSync(app.code).length;

if (process.argv.includes('--modules')) {
  const characters = app.code.split('');
  const rows = shipped.map((module) => {
    const rest = characters.filter((_, index) => owners[index] !== module).join('');
    return { module, minified: app.code.length - rest.length, saved: size - gzipSync(rest).length };
  });
  console.log('gzipped  minified  module (gzipped: what the app would lose without it)');
  for (const { module, minified, saved } of rows.sort((a, b) => b.saved - a.saved)) {
    console.log(`${String(saved).padStart(7)}${String(minified).padStart(10)}  ${module}`);
  }
}
console.log(`<SnakeGame />: ${size} bytes gzipped, ${app.code.length} minified.`);

const faults = size > CAP ? [`That is over the cap of ${CAP} bytes.`] : [];
if (!shipped.includes('core/move/move.ts') || !shipped.includes('locales/en.ts')) {
  faults.push('The source maps do not lead to the modules, so what it ships cannot be checked.');
}
for (const [what, pattern] of Object.entries(OPTIONAL)) {
  const leaks = shipped.filter((module) => pattern.test(module));
  if (leaks.length) faults.push(`It ships ${what}: ${leaks.join(', ')}.`);
}
for (const entry of await entriesThatLeak(folder)) faults.push(`The ${entry} entry does not tree-shake.`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
