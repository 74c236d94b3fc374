import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../browsers';
import { loadHarness } from './page';

test('in Firefox too, the canvas follows a brand variable set over the default colours', async () => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findBrowser('firefox') });
  try {
    const page = await browser.newPage();
    await loadHarness(page);
    await page.evaluate(() =>
      window.harness.render({ rules: { width: 10, height: 10, start: { head: { x: 5, y: 5 }, length: 5 } } }),
    );
    const body = () =>
      page.evaluate(() => window.harness.colorAt(document.querySelector('canvas')!, 0.3, 0.55));
    await expect.poll(async () => (await body())[2]).toBeGreaterThan(200);

    await page.evaluate(() => document.body.style.setProperty('--snake-body', 'red'));
    await expect.poll(body).toEqual([255, 0, 0]);
  } finally {
    await browser.close();
  }
});
