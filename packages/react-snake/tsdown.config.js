import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { defineConfig } from 'tsdown';
import { library } from '../../scripts/library.js';

const SOURCE = join(import.meta.dirname, 'src');

/** Every style sheet, in the order in which a page adopts them: the game's, then what the player of replays adds. */
const sheets = ['platform', 'playback'].flatMap((folder) =>
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.startsWith(folder) && file.endsWith('.css'))
    .sort()
    .map((file) => readFileSync(join(SOURCE, file), 'utf8')),
);

/** With no target, esbuild lowers nothing: `light-dark()`, nesting and layers stay as written. */
const minify = (css) => transformSync(css, { loader: 'css', minify: true }).code.trim();

const styles = {
  name: 'styles',
  load(id) {
    if (!id.endsWith('.css?raw')) return;
    const css = readFileSync(id.slice(0, -'?raw'.length), 'utf8');
    return { code: `export default ${JSON.stringify(minify(css))};`, moduleType: 'js' };
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'styles.css', source: sheets.join('\n') });
  },
};

export default defineConfig({ ...library(import.meta.dirname), plugins: [styles] });
