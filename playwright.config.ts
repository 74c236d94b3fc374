import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './e2e/browsers';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: process.env.CI ? 'dot' : 'list',
  use: { launchOptions: { executablePath: findQuickChromium() } },
});
