import { join } from 'node:path';
import { defaultExclude, defineConfig } from 'vitest/config';
import base from '../../../vitest.config.ts';

const here = import.meta.dirname;

export default defineConfig({
  ...base,
  root: join(here, '../../..'),
  resolve: {
    ...base.resolve,
    alias: Object.fromEntries(
      ['react', 'react-dom', '@testing-library/react'].map((name) => [
        name,
        join(here, 'node_modules', name),
      ]),
    ),
  },
  test: {
    testTimeout: base.test?.testTimeout,
    maxWorkers: base.test?.maxWorkers,
    environment: 'jsdom',
    // React 18 prints each error that a test provokes.
    silent: 'passed-only',
    include: ['packages/react-snake/**/*.test.{ts,tsx}', 'e2e/install/reactVersion.test.ts'],
    // The journey's proofs take long, and touch no React.
    exclude: [...defaultExclude, '**/campaign/journey/**'],
    // Left to Node, zustand would load the React 19 that lies beside it.
    server: { deps: { inline: ['zustand'] } },
  },
});
