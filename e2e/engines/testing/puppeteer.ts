import { launch } from 'puppeteer-core';
import { findBrowser } from '../../browsers';
import { CALL_LIMIT_MS, type Tab } from './tab';

export async function openWithPuppeteer(engine: 'chromium' | 'firefox'): Promise<Tab> {
  const browser = await launch({
    executablePath: findBrowser(engine),
    protocolTimeout: CALL_LIMIT_MS,
    // Chromium's sandbox does not start as root, which CI is.
    ...(engine === 'firefox' ? { browser: 'firefox' } : { args: ['--no-sandbox'] }),
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    resize: (size) => page.setViewport(size),
    evaluate: page.evaluate.bind(page) as Tab['evaluate'],
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}
