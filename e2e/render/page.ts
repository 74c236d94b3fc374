import { fileURLToPath } from 'node:url';
import { bundle } from '../bundle';
import type {} from './harness';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** What Playwright's pages and Puppeteer's have in common. */
interface Page {
  setContent(html: string): Promise<unknown>;
  addStyleTag(options: { path: string }): Promise<unknown>;
  addScriptTag(options: { content: string }): Promise<unknown>;
}

let script: string | undefined;

/** Gives a blank page `window.harness` and the game's colours. */
export async function loadHarness(page: Page): Promise<void> {
  script ??= await bundle('production', { entryPoints: [path('harness.ts')] });
  await page.setContent('<!doctype html><body>');
  await page.addStyleTag({ path: path('../../packages/react-snake/src/styles/colors.css') });
  await page.addStyleTag({ content: '.sk-root { color-scheme: light dark }' });
  await page.addScriptTag({ content: script });
}
