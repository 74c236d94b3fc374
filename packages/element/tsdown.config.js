import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsdown';
import { rawStyles } from '../../scripts/rawStyles.js';
import { catalog } from './build/catalog.js';
import { licenses } from './build/licenses.js';

const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));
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
    alias: {
      'react/jsx-runtime': pathOf('preact/jsx-runtime'),
      'react-dom': pathOf('preact/compat'),
      react: pathOf('preact/compat'),
    },
    inputOptions: { resolve, preserveEntrySignatures: 'allow-extension' },
    outputOptions: {
      chunkFileNames: 'snake-game-[name]-[hash].js',
      comments: false,
      // A bare element then takes one request.
      codeSplitting: { groups: [{ name: 'snake-game', tags: ['$initial'] }] },
    },
    plugins: [rawStyles, catalog, licenses],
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
