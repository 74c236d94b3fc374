import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../browsers';
import { startServer } from '../server';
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

    const picture = await page.evaluate(async () => {
      const { pictureOf, encodeReplay } = window.harness;
      return (await pictureOf(encodeReplay({ seed: 1 }, []))).type;
    });
    expect(picture).toBe('image/png');
  } finally {
    await browser.close();
  }
});

test('where Firefox scrambles what a canvas holds, pictureOf says so and gives no stripes', async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
    extraPrefsFirefox: { 'privacy.resistFingerprinting': true },
  });
  const site = await startServer((_, response) => response.setHeader('Content-Type', 'text/html').end());
  try {
    const page = await browser.newPage();
    await page.goto(site.origin);
    await loadHarness(page);
    const outcome = await page.evaluate(() => {
      const { pictureOf, encodeReplay } = window.harness;
      return pictureOf(encodeReplay({ seed: 1 }, [])).then(
        ({ type }) => type,
        ({ code }) => code,
      );
    });
    expect(outcome).toBe('canvas-unreadable');
  } finally {
    site.stop();
    await browser.close();
  }
});
