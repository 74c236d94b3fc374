import { join } from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findQuickChromium } from '../e2e/browsers.ts';
import base from '../vitest.config.ts';

export default defineConfig({
  ...base,
  root: join(import.meta.dirname, '..'),
  test: {
    testTimeout: base.test?.testTimeout,
    projects: [
      { extends: true, test: { name: 'catalogue', include: ['stories/**/*.test.ts'] } },
      {
        extends: true,
        plugins: [storybookTest({ configDir: import.meta.dirname })],
        test: {
          name: 'stories',
          setupFiles: ['.storybook/vitest.setup.ts'],
          // A game pauses when it loses the focus, so only one page is open.
          fileParallelism: false,
          isolate: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath: findQuickChromium() } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
