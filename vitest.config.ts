import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { conditions: ['source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['source', ...defaultServerConditions] } },
  test: {
    // Property tests are quick, but a busy machine must not fail them.
    testTimeout: 60_000,
    // The default spares a core, which on two doubles the time.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'core', include: ['packages/core/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'react', environment: 'jsdom', include: ['packages/react-snake/**/*.test.{ts,tsx}'] },
      },
      { extends: true, test: { name: 'contest', include: ['packages/contest/**/*.test.ts'] } },
      { extends: true, test: { name: 'apps', include: ['{apps,scripts}/**/*.test.{ts,tsx}'] } },
    ],
  },
});
