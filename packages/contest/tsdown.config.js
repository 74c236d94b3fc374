import { buildScript } from '@snakekit/element/build';
import { defineConfig } from 'tsdown';

/** The command serves the element with its page, so the package needs nothing else of this project. */
const gameScript = {
  name: 'game-script',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'snake-game.js', source: await buildScript('snake-game.js') });
  },
};

const shared = {
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  checks: { pluginTimings: false },
  inputOptions: { resolve: { conditionNames: ['source', 'node', 'import', 'default'] } },
};

export default defineConfig([
  { ...shared, name: 'code', entry: ['src/index.ts', 'src/cli.ts'], dts: false, plugins: [gameScript] },
  {
    ...shared,
    name: 'types',
    entry: { index: 'src/declarations.ts' },
    tsconfig: 'tsconfig.types.json',
    dts: { eager: true, emitDtsOnly: true },
    clean: false,
  },
]);
