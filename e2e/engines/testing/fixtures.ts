import type { Engine } from '../../browsers';
import { expect, test as base } from '../../guest/testing/fixtures';
import type { HostPage } from '../../guest/testing/site';
import { openWithPuppeteer } from './puppeteer';
import type { Size, Tab } from './tab';
import { openWebKit } from './webkit';

export const ENGINES: Engine[] = ['chromium', 'firefox', 'webkit'];

/** WebKitGTK's window is never narrower than about 450 px. */
export const DESKTOP = { width: 1000, height: 800 };

declare global {
  const complaints: string[];
}

/** Runs in the page, because WebDriver does not report its errors. */
function collectComplaints(): void {
  const complaints: string[] = [];
  addEventListener('error', ({ message }) => complaints.push(message));
  addEventListener('unhandledrejection', ({ reason }) => complaints.push(`${reason}`));
  console.error = console.warn = (...parts) => complaints.push(parts.join(' '));
  Object.assign(globalThis, { complaints });
}

interface Fixtures {
  /** Opens a host page in an engine. The test fails if the page throws, or logs a warning or an error. */
  visit(engine: Engine, host?: HostPage, viewport?: Size): Promise<Tab>;
}

export const test = base.extend<Fixtures, { tabs: Map<Engine, Tab> }>({
  tabs: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const tabs = new Map<Engine, Tab>();
      await provide(tabs);
      await Promise.all([...tabs.values()].map((tab) => tab.close()));
    },
    { scope: 'worker' },
  ],
  async visit({ tabs, site }, provide) {
    // The first test to need an engine also starts it.
    test.slow();
    const visited = new Set<Tab>();
    const expectNoComplaints = async (tab: Tab) => expect(await tab.evaluate(() => complaints)).toEqual([]);
    await provide(async (engine, host, viewport = DESKTOP) => {
      const tab =
        tabs.get(engine) ?? (await (engine === 'webkit' ? openWebKit() : openWithPuppeteer(engine)));
      tabs.set(engine, tab);
      if (visited.has(tab)) await expectNoComplaints(tab);
      visited.add(tab);
      await tab.resize(viewport);
      await tab.goto(site.publish(host));
      await tab.evaluate(collectComplaints);
      return tab;
    });
    for (const tab of visited) await expectNoComplaints(tab);
  },
});

export { expect };
