// Builds the packages as they are shipped, but into a folder of their own and with source maps.
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build as bundle, type Plugin as EsbuildPlugin } from 'esbuild';
import { build as buildPackage } from 'tsdown';
import { build, type Plugin, type Rolldown } from 'vite';
import { buildChunk, type ScriptFile } from '../../packages/element/build/scripts.js';
import { firstLoadOf, type Script } from './script.ts';

const PACKAGES = join(import.meta.dirname, '../../packages');

/** An app pays for React anyway, and once for the loader that Vite adds to any `import()`. */
const HOSTS_OWN = /^react(-dom)?($|\/)|vite\/preload-helper/;

/** Lets the app's source map lead through the built package to its source. */
const followSourceMaps: Plugin = {
  name: 'follow-source-maps',
  load: (id) =>
    existsSync(`${id}.map`)
      ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') }
      : null,
};

export async function installPackage(root: string): Promise<void> {
  const cwd = join(PACKAGES, 'react-snake');
  const installed = join(root, 'node_modules/@snakekit/react-snake');
  const outDir = join(installed, 'dist');
  await buildPackage({ cwd, outDir, format: 'esm', sourcemap: true, dts: false, logLevel: 'error' });
  cpSync(join(cwd, 'package.json'), join(installed, 'package.json'));
  cpSync(outDir, join(root, 'loose'), { recursive: true });
  symlinkSync(join(cwd, 'node_modules'), join(installed, 'node_modules'), 'junction');
}

/** Builds an app with Vite. It imports one name, or `*`, from an entry of the installed package. */
export const buildApp = (root: string, name: string, entry = '') => buildAppWith(root, [[name, entry]]);

export async function buildAppWith(
  root: string,
  imports: [name: string, entry: string][],
): Promise<Script & { chunks: number }> {
  const input = join(root, 'app.js');
  const lines = imports.map(([name, entry], index) => {
    const binding = name === '*' ? `* as used${index}` : `{ ${name} as used${index} }`;
    return `import ${binding} from '@snakekit/react-snake${entry}'; window.used${index} = used${index};`;
  });
  writeFileSync(input, lines.join(''));
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [followSourceMaps],
    build: { write: false, sourcemap: 'hidden', rolldownOptions: { input, external: HOSTS_OWN } },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  return { ...firstLoadOf(chunks), chunks: chunks.length };
}

export const buildElement = async (file: ScriptFile): Promise<Script> =>
  firstLoadOf([await buildChunk(file, { sourcemap: 'hidden', outDir: tmpdir() })]);

/** Otherwise esbuild puts what loads on demand into the one file, and keeps all of it. */
const withoutDynamicImports: EsbuildPlugin = {
  name: 'without-dynamic-imports',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined)),
};

/** What an entry leaves in an app that uses nothing of it, and so adds to any single export of it. */
export async function leftOverOf(root: string, entry: string): Promise<string> {
  const { outputFiles } = await bundle({
    // Outside `node_modules` and its manifest's `sideEffects`, every statement is judged by itself.
    stdin: { contents: `import './${entry}.js'`, resolveDir: join(root, 'loose') },
    bundle: true,
    minify: true,
    format: 'esm',
    packages: 'external',
    plugins: [withoutDynamicImports],
    write: false,
  });
  return outputFiles[0]!.text.replace(/import({.*?}from)?".*?";/g, '').trim();
}
