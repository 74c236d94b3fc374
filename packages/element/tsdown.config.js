import { defineConfig } from 'tsdown';
import { licensesOf } from './build/licenses.js';
import { configOf, SCRIPTS, shared } from './build/scripts.js';

/** The campaign's script holds all that the others do, so its notices serve for the three. */
const licenses = {
  name: 'licenses',
  generateBundle(_, bundle) {
    this.emitFile(licensesOf(Object.values(bundle)));
  },
};

const scripts = Object.keys(SCRIPTS)
  .map(configOf)
  .map((config) =>
    config.name === 'snake-campaign.js' ? { ...config, plugins: [...config.plugins, licenses] } : config,
  );

export default defineConfig([
  ...scripts,
  {
    ...shared,
    name: 'types',
    entry: { 'snake-game': 'src/index.ts', jsx: 'src/jsx.ts' },
    deps: { ...shared.deps, neverBundle: ['react'] },
    dts: { eager: true, emitDtsOnly: true },
  },
]);
