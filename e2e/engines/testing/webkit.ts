import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { By, Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findBrowser } from '../../browsers';
import { CALL_LIMIT_MS, type KeyName, type Size, type Tab } from './tab';

const KEYS: Record<KeyName, string> = {
  ArrowUp: Key.ARROW_UP,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowDown: Key.ARROW_DOWN,
  ArrowRight: Key.ARROW_RIGHT,
  Space: Key.SPACE,
  Escape: Key.ESCAPE,
};

/** On a screen with no graphics card, WebKit is very slow without these. */
const DRAW_ON_CPU = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

/** Selenium's client would wait for an answer for ever. */
class ExecutorWithLimit extends Executor {
  override execute(command: Parameters<Executor['execute']>[0]) {
    const tooLate = setTimeout(CALL_LIMIT_MS, undefined, { ref: false }).then(() => {
      throw new Error(`WebKit did not answer ${command.getName()} within ${CALL_LIMIT_MS} ms`);
    });
    return Promise.race([super.execute(command), tooLate]);
  }
}

/** WebDriver sizes the window, so the browser's toolbar has to be added to the viewport. */
async function resize(driver: WebDriver, { width, height }: Size): Promise<void> {
  const window = driver.manage().window();
  const viewport = () => driver.executeScript<[number, number]>('return [innerWidth, innerHeight]');
  const [outer, [innerWidth, innerHeight]] = [await window.getRect(), await viewport()];
  await window.setRect({
    width: width + outer.width - innerWidth,
    height: height + outer.height - innerHeight,
  });
  const isResized = async () => `${await viewport()}` === `${[width, height]}`;
  await driver.wait(isResized, CALL_LIMIT_MS, `WebKit's viewport did not become ${width} × ${height}`);
}

/** WebKitGTK has no headless mode, so it gets a virtual screen of its own. */
export async function openWebKit(): Promise<Tab> {
  const port = await findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const command = [findBrowser('webkit'), `--port=${port}`, '--host=127.0.0.1'];
  const server = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x1000x24', ...command], {
    env: { ...process.env, ...DRAW_ON_CPU },
    stdio: 'ignore',
    detached: true,
  });
  // The screen, the driver and the browser are one process group.
  const stop = () => process.kill(-server.pid!);
  process.once('exit', stop);

  await waitForServer(url, CALL_LIMIT_MS);
  const driver = WebDriver.createSession(new ExecutorWithLimit(new HttpClient(url)), new Capabilities());
  await driver.getSession();
  return {
    goto: (address) => driver.get(address),
    resize: (size) => resize(driver, size),
    evaluate: (run, given) => driver.executeScript(run, given),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    press: (key) => driver.actions().sendKeys(KEYS[key]).perform(),
    async close() {
      await driver.quit();
      process.off('exit', stop);
      stop();
    },
  };
}
