import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import type {} from './harness';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

let script: string | undefined;

/** Gives a blank page `window.harness` and the game's colours. */
export async function loadHarness(page: Page): Promise<void> {
  script ??= buildSync({
    entryPoints: [path('harness.ts')],
    bundle: true,
    write: false,
    conditions: ['source'],
    jsx: 'automatic',
    loader: { '.css': 'text' },
    define: { 'process.env.NODE_ENV': '"production"' },
  }).outputFiles[0]!.text;
  await page.setContent('<!doctype html><body>');
  await page.addStyleTag({ path: path('../../packages/react-snake/src/platform/colors.css') });
  await page.addScriptTag({ content: script });
}
