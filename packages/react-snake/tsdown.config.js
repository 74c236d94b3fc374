import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { defineConfig } from 'tsdown';
import { library } from '../../scripts/library.js';
import { rawStyles } from '../../scripts/rawStyles.js';
import { terserOptions, transform } from '../../scripts/shortening.js';

const SOURCE = join(import.meta.dirname, 'src');

/** Every style sheet, in the order in which a page adopts them: the game's, then what the player of replays adds. */
const sheets = ['styles', 'playback', 'view', 'campaign', 'contest'].flatMap((folder) =>
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.startsWith(folder) && file.endsWith('.css'))
    .sort()
    .map((file) => readFileSync(join(SOURCE, file), 'utf8')),
);

const stylesFile = {
  name: 'styles-file',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'styles.css', source: sheets.join('\n') });
  },
};

/** The files of the component and of `createGame`, of which every game needs nearly all. */
const NEEDED_WHOLE = /(Root\.tsx|rules.game\.ts)$/;

/**
 * Puts named numbers and small helpers in place, which an app's bundler would not. It keeps to `NEEDED_WHOLE`,
 * because it would also unwrap the calls that let a single theme or preset be tree-shaken.
 */
const compress = {
  name: 'compress',
  async renderChunk(code, { moduleIds }, { format }) {
    if (format !== 'es' || !moduleIds.some((id) => NEEDED_WHOLE.test(id))) return;
    return minify(code, {
      ...terserOptions,
      keep_fnames: true,
      mangle: false,
      format: { beautify: true, preserve_annotations: true },
      sourceMap: true,
    });
  },
};

/**
 * A bundler drops 'use client' from any module but an entry. So the campaign's components are an entry, which the
 * campaign's other two import as a file, and a server can use all else that those export.
 */
const CAMPAIGN_ENTRIES = {
  'campaign-client': 'src/campaign/client.ts',
  'campaign-server': 'src/campaign/server.ts',
};

const clientApart = (format) => ({
  name: 'client-apart',
  resolveId(id, importer) {
    if (!/^\.\/client(\.js)?$/.test(id) || !/campaign.index\.(d\.)?ts$/.test(importer)) return;
    return { id: join(SOURCE, `campaign-client.${format === 'cjs' ? 'cjs' : 'js'}`), external: 'relative' };
  },
});

const config = library(import.meta.dirname);

export default defineConfig({
  ...config,
  entry: { ...config.entry, ...CAMPAIGN_ENTRIES },
  inputOptions: (options, format) => ({
    ...options,
    ...config.inputOptions,
    resolve: { ...options.resolve, ...config.inputOptions.resolve },
    transform: { ...options.transform, ...transform },
    plugins: [clientApart(format), options.plugins],
  }),
  plugins: [rawStyles, stylesFile, compress],
});
