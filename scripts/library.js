import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { optimization } from './shortening.js';

/** The tsdown settings that both packages share. Each published export with a `source` becomes an entry. */
export function library(folder) {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.values(exports).filter((target) => target.source && target.default);
  return {
    entry: Object.fromEntries(entries.map((target) => [basename(target.default, '.js'), target.source])),
    // Stock Jest can only require.
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
    dts: { eager: true },
    checks: { pluginTimings: false },
    inputOptions: {
      resolve: { conditionNames: ['source', 'import', 'default'] },
      optimization,
    },
    outputOptions: (_, format) => ({
      chunkFileNames: `shared/[name]-[hash].${format === 'cjs' ? 'cjs' : 'js'}`,
    }),
  };
}
