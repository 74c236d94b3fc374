// What a bare <SnakeGame /> adds to an app, from the built package. `--modules` shows where the bytes are.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

const BUDGET = 18_000;
const PACKAGE = join(import.meta.dirname, '../packages/react-snake');

/** What must ship only with the import that asks for it. */
const OPTIONAL = {
  'a mode': /^core\/modes\//,
  'a level': /^core\/levels\//,
  'a bot': /^core\/bots\//,
  'the decoder': /^core\/replay\/(decode|read|verify|daily)/,
  'a preset': /^(presets|themes\/classic)\//,
  'another theme': /^themes\/(lcd|neon|highContrast)/,
  'another locale': /^locales\/zh/,
};

async function buildApp(): Promise<Rolldown.OutputChunk> {
  const root = mkdtempSync(join(tmpdir(), 'snakekit-size-'));
  try {
    mkdirSync(join(root, 'node_modules/@snakekit'), { recursive: true });
    symlinkSync(PACKAGE, join(root, 'node_modules/@snakekit/react-snake'), 'junction');
    const input = join(root, 'app.js');
    writeFileSync(input, `import { SnakeGame } from '@snakekit/react-snake'; window.game = SnakeGame;`);
    const { output } = (await build({
      root,
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        sourcemap: 'hidden',
        rolldownOptions: { input, external: /^react(-dom)?($|\/)/ },
      },
    })) as Rolldown.RolldownOutput;
    const files = output.filter(({ fileName }) => !fileName.endsWith('.map'));
    if (files.length > 1) throw new Error(`Expected one file, got ${files.map((file) => file.fileName)}`);
    return output[0];
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** For each built file, the source module of each line. The build marks them with `//#region`. */
function modulesByLine(): Map<string, string[]> {
  const dist = join(PACKAGE, 'dist');
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.js'),
  );
  return new Map(
    files.map((file) => {
      let module = 'other';
      const lines = readFileSync(join(dist, file), 'utf8').split('\n');
      const nameOf = (line: string) => /^\/\/#region (?:\.\.\/)?(.*)/.exec(line)?.[1]?.replace('src/', '');
      return [basename(file), lines.map((line) => (module = nameOf(line) ?? module))];
    }),
  );
}

/** The source module of each character of the app. */
function ownersOf({ code, map }: Rolldown.OutputChunk, built: Map<string, string[]>): string[] {
  const sourceMap = new SourceMap(JSON.parse(map!.toString()) as SourceMapPayload);
  return code.split('\n').flatMap((text, line) =>
    Array.from({ length: text.length + 1 }, (_, column) => {
      const { originalSource = '', originalLine = 0 } = sourceMap.findEntry(
        line,
        column,
      ) as Partial<SourceMapping>;
      if (originalSource.includes('zustand')) return 'zustand';
      return built.get(basename(originalSource))?.[originalLine] ?? 'other';
    }),
  );
}

const app = await buildApp();
const built = modulesByLine();
const owners = ownersOf(app, built);
const shipped = [...new Set(owners)];
const size = gzipSync(app.code).length;

if (process.argv.includes('--modules')) {
  const rows = shipped.map((module) => {
    const rest = app.code.replace(/[^]/g, (char, index: number) => (owners[index] === module ? '' : char));
    return { module, minified: app.code.length - rest.length, saved: size - gzipSync(rest).length };
  });
  console.log('gzipped  minified  module (gzipped: what the app would lose without it)');
  for (const { module, minified, saved } of rows.sort((a, b) => b.saved - a.saved)) {
    console.log(`${String(saved).padStart(7)}${String(minified).padStart(10)}  ${module}`);
  }
}
console.log(
  `<SnakeGame />: ${size} bytes gzipped, ${Buffer.byteLength(app.code)} minified. Budget: ${BUDGET}.`,
);

const faults = size > BUDGET ? [`It is ${size - BUDGET} bytes over the budget.`] : [];
const all = [...built.values()].flat();
for (const [what, pattern] of Object.entries(OPTIONAL)) {
  const leaks = shipped.filter((module) => pattern.test(module));
  if (leaks.length) faults.push(`It ships ${what}: ${leaks.join(', ')}.`);
  if (!all.some((module) => pattern.test(module)))
    faults.push(`${pattern} matches no module of the package.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
