import { join } from 'node:path';
import { once } from 'es-toolkit';
import { minify } from 'terser';
import { build } from 'tsdown';
import { rawStyles } from '../../../scripts/rawStyles.js';
import { optimization, terserOptions, transform } from '../../../scripts/shortening.js';
import { licensesOf } from './licenses.js';

const PACKAGE = join(import.meta.dirname, '..');

/** Each file, and its source. */
export const SCRIPTS = {
  'snake-game.js': 'src/scripts/full.ts',
  'snake-game.lite.js': 'src/scripts/lite.ts',
  'snake-campaign.js': 'src/scripts/campaign.tsx',
};

const PREAMBLE = [
  // Chromium then compiles the game off the main thread as it downloads, and not function by function as it mounts.
  '//# allFunctionsCalledOnLoad',
  '/*! Snakekit, with Preact, zustand and es-toolkit. MIT licence; notices in snake-game-licenses.txt. */',
].join('\n');

const compress = {
  name: 'compress',
  renderChunk: (code, _, { sourcemap }) =>
    minify(code, {
      ...terserOptions,
      // As a classic script it is strict only if it says so.
      module: false,
      compress: { passes: 2 },
      // A classic script is read in its page's encoding, and a pasted one ends at `</script`.
      format: { ascii_only: true, inline_script: true, comments: false, preamble: PREAMBLE },
      sourceMap: !!sourcemap,
    }),
};

export const shared = {
  cwd: PACKAGE,
  platform: 'browser',
  target: 'es2022',
  checks: { pluginTimings: false },
  deps: { onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ['source', 'browser', 'import', 'default'] } },
};

/** One function that is called at once, which is what both a classic script and a module can be. */
export const configOf = (file) => ({
  ...shared,
  name: file,
  entry: SCRIPTS[file],
  format: 'iife',
  dts: false,
  // Terser has the last word: the bundler's own pass would undo its escapes.
  minify: false,
  alias: { react: join(PACKAGE, 'src/react.ts') },
  inputOptions: { ...shared.inputOptions, optimization, transform },
  outputOptions: { entryFileNames: file, strict: true, minify: false },
  plugins: [rawStyles, compress],
});

/** Builds one of `SCRIPTS` in memory, and gives the bundler's chunk. */
export async function buildChunk(file, options) {
  const quiet = { config: false, write: false, clean: false, report: false, logLevel: 'error' };
  const [{ chunks }] = await build({ ...configOf(file), ...quiet, ...options });
  return chunks.find((chunk) => chunk.type === 'chunk');
}

/** The text of a script, made from the source, for a build or a server that cannot count on `dist`. */
export const buildScript = async (file) => (await buildChunk(file)).code;

/** A Vite plugin that puts the scripts beside a site's pages. The dev server builds each when it is first asked for. */
export const elementScripts = {
  name: 'element-scripts',
  configureServer(server) {
    for (const file of Object.keys(SCRIPTS)) {
      const scriptText = once(() => buildScript(file));
      server.middlewares.use(server.config.base + file, (_, response, next) => {
        scriptText().then((text) => response.setHeader('content-type', 'text/javascript').end(text), next);
      });
    }
  },
  async generateBundle() {
    const chunks = await Promise.all(Object.keys(SCRIPTS).map((file) => buildChunk(file)));
    for (const { fileName, code } of chunks) this.emitFile({ type: 'asset', fileName, source: code });
    this.emitFile(licensesOf(chunks));
  },
};
