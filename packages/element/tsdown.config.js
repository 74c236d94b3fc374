import { join } from 'node:path';
import { minify } from 'terser';
import { defineConfig } from 'tsdown';
import { rawStyles } from '../../scripts/rawStyles.js';
import { optimization, terserOptions, transform } from '../../scripts/shortening.js';
import { catalog } from './build/catalog.js';
import { licenses } from './build/licenses.js';

const ENTRY = join(import.meta.dirname, 'src/index.ts');

/** Each takes what its modules import too, unless an earlier one has it. Few files make few round trips. */
const FILES = [
  // No file may import the entry: WordPress adds `?ver=` to its address, so that would load a second game.
  { name: 'bare', tags: ['$initial'], test: (id) => id !== ENTRY },
];

const compress = {
  name: 'compress',
  renderChunk: (code) => minify(code, { ...terserOptions, sourceMap: true }),
};

/** Chromium then compiles the game off the main thread as it downloads, and not function by function as it mounts. */
const compileAhead = ({ name }) => (name === 'bare' ? '//# allFunctionsCalledOnLoad' : '');

const shared = {
  platform: 'browser',
  target: 'es2022',
  checks: { pluginTimings: false },
  deps: { onlyBundle: false },
};
const resolve = { conditionNames: ['source', 'browser', 'import', 'default'] };

export default defineConfig([
  {
    ...shared,
    name: 'script',
    entry: { 'snake-game': ENTRY },
    dts: false,
    minify: true,
    alias: { react: join(import.meta.dirname, 'src/react.ts') },
    inputOptions: { resolve, optimization, transform },
    outputOptions: {
      chunkFileNames: 'snake-game-[name]-[hash].js',
      comments: false,
      postBanner: compileAhead,
      codeSplitting: { groups: FILES },
    },
    plugins: [rawStyles, catalog, licenses, compress],
  },
  {
    ...shared,
    name: 'types',
    entry: { 'snake-game': 'src/types.ts' },
    dts: { eager: true, emitDtsOnly: true },
    clean: false,
    inputOptions: { resolve },
  },
]);
