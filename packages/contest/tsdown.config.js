import { buildScript } from '@snakekit/element/build';
import { defineConfig } from 'tsdown';

/** The command serves the element with its page, so the package needs nothing else of this project. */
const gameScript = {
  name: 'game-script',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'snake-game.js', source: await buildScript('snake-game.js') });
  },
};

export default defineConfig({
  entry: ['src/index.ts', 'src/cli.ts'],
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: { eager: true },
  checks: { pluginTimings: false },
  inputOptions: { resolve: { conditionNames: ['source', 'node', 'import', 'default'] } },
  plugins: [gameScript],
});
