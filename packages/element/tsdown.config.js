import { join } from 'node:path';
import { minify } from 'terser';
import { defineConfig } from 'tsdown';
import { rawStyles } from '../../scripts/rawStyles.js';
import { optimization, terserOptions, transform } from '../../scripts/shortening.js';
import { catalog } from './build/catalog.js';
import { licenses } from './build/licenses.js';

const compress = {
  name: 'compress',
  renderChunk: (code) => minify(code, { ...terserOptions, sourceMap: true }),
};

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
    entry: { 'snake-game': 'src/index.ts' },
    dts: false,
    minify: true,
    alias: { react: join(import.meta.dirname, 'src/react.ts') },
    inputOptions: { resolve, optimization, transform, preserveEntrySignatures: 'allow-extension' },
    outputOptions: {
      chunkFileNames: 'snake-game-[name]-[hash].js',
      comments: false,
      // A bare element then takes one request.
      codeSplitting: { groups: [{ name: 'snake-game', tags: ['$initial'] }] },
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
