import type { Page } from '@playwright/test';
import {
  ENDLESS,
  expect,
  expectStatus,
  LONG_PAGE,
  part,
  press,
  start,
  test,
  ticks,
} from './testing/fixtures';

const setVisibility = (page: Page, value: string) =>
  page.evaluate((state) => {
    Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

const scrollTo = (page: Page, top: number) => page.evaluate((y) => window.scrollTo(0, y), top);

/** Counts the frames, timers, observers and outer listeners that are waiting, from now on. */
async function watchWork(page: Page) {
  const waiting = await page.evaluateHandle(() => {
    const open = { clock: new Set<unknown>(), watchers: new Set<unknown>() };
    const wrap = (owner: object, name: string, after: (self: unknown, args: unknown[]) => void) => {
      const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
      Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
        after(this, args);
        return original.apply(this, args);
      });
    };
    for (const [ask, cancel] of [
      ['requestAnimationFrame', 'cancelAnimationFrame'],
      ['setTimeout', 'clearTimeout'],
    ] as const) {
      const original = window[ask].bind(window) as (run: (time: number) => void, delay?: number) => number;
      const tracked = (run: (time: number) => void, delay?: number): number => {
        const id = original((time) => (open.clock.delete(ask + id), run(time)), delay);
        open.clock.add(ask + id);
        return id;
      };
      Object.assign(window, { [ask]: tracked });
      wrap(window, cancel, (_, [id]) => open.clock.delete(ask + id));
    }
    for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
      wrap(prototype, 'observe', (self) => open.watchers.add(self));
      wrap(prototype, 'disconnect', (self) => open.watchers.delete(self));
    }
    for (const owner of [window, document, MediaQueryList.prototype]) {
      wrap(owner, 'addEventListener', (_, [, listener]) => open.watchers.add(listener));
      wrap(owner, 'removeEventListener', (_, [, listener]) => open.watchers.delete(listener));
    }
    return open;
  });
  return (kind: 'clock' | 'watchers') => waiting.evaluate((open, name) => open[name].size, kind);
}

const UNSEEN = {
  'a hidden tab': (page: Page, away: boolean) => setVisibility(page, away ? 'hidden' : 'visible'),
  'a scroll out of view': (page: Page, away: boolean) => scrollTo(page, away ? 2000 : 0),
};

for (const [name, leave] of Object.entries(UNSEEN)) {
  test(`${name} pauses a player and puts a bot to sleep`, async ({ page, open }) => {
    await open(undefined, LONG_PAGE);
    const waiting = await watchWork(page);
    await page.evaluate((props) => kit.show(props), ENDLESS);
    await start(page);
    await leave(page, true);
    await expectStatus(page, 'paused');
    await leave(page, false);
    await expectStatus(page, 'paused');

    await page.evaluate((props) => {
      kit.render(null);
      kit.show({ ...props, bot: () => undefined, autoStart: true });
    }, ENDLESS);
    await expect.poll(() => ticks(page)).toBeGreaterThan(0);
    await leave(page, true);
    await expect.poll(() => waiting('clock')).toBe(0);
    const asleepAt = await ticks(page);
    await leave(page, false);
    await expect.poll(() => ticks(page)).toBeGreaterThan(asleepAt);
  });
}

test('losing the focus to the page or to another window pauses', async ({ page, open }) => {
  await open(ENDLESS, { body: '<p>Text</p><div id="slot"></div><iframe srcdoc="<input>"></iframe>' });
  for (const elsewhere of [page.getByText('Text'), page.frameLocator('iframe').locator('input')]) {
    await start(page);
    await elsewhere.click();
    await expectStatus(page, 'paused');
  }
});

test('resuming gives a moment to get ready', async ({ page, open }) => {
  await open(ENDLESS);
  await start(page);
  await press(page, 'Space');
  const stillFor = await page.evaluate(async () => {
    const [{ tick }, from] = [kit.game.snapshot(), performance.now()];
    kit.game.resume();
    while (kit.game.snapshot().tick === tick) await kit.frames(1);
    return performance.now() - from;
  });
  expect(stillFor).toBeGreaterThan(800);
});

test('a two-second block causes no burst of moves', async ({ page, open }) => {
  await open({ rules: { ...ENDLESS.rules, speed: 7 } });
  await start(page);
  const moves = await page.evaluate(async () => {
    await kit.frames(5);
    const [{ tick }, until] = [kit.game.snapshot(), performance.now() + 2000];
    while (performance.now() < until);
    await kit.frames(2);
    return kit.game.snapshot().tick - tick;
  });
  expect(moves).toBeLessThanOrEqual(2);
});

test('no frame or timer waits when ready, paused or over', async ({ page, open }) => {
  await open();
  const waiting = await watchWork(page);
  await page.evaluate((props) => kit.show(props), ENDLESS);
  await expect.poll(() => waiting('clock')).toBe(0);
  await page.evaluate(() => kit.game.start());
  expect(await waiting('clock')).toBeGreaterThan(0);
  await press(page, 'Space');
  await expect.poll(() => waiting('clock')).toBe(0);
  await page.evaluate(() => kit.show({ rules: { speed: 60 } }));
  await page.evaluate(() => kit.game.restart());
  await expectStatus(page, 'over');
  await expect.poll(() => waiting('clock')).toBe(0);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('unmounting in mid-game leaves nothing behind', async ({ page, open }) => {
  await open();
  // React keeps a listener of its own from the first render on.
  await page.evaluate(() => kit.render(null));
  const waiting = await watchWork(page);
  await page.evaluate((props) => {
    kit.show(props);
    kit.game.start();
  }, ENDLESS);
  await expect.poll(() => ticks(page)).toBeGreaterThan(1);
  expect(await waiting('watchers')).toBeGreaterThan(0);
  await page.evaluate(() => kit.render(null));
  expect([await waiting('clock'), await waiting('watchers')]).toEqual([0, 0]);
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
});

test('the attract bot stops for its button, out of view, and under reduced motion', async ({
  page,
  open,
}) => {
  await open(undefined, LONG_PAGE);
  const waiting = await watchWork(page);
  await page.evaluate(() => kit.show({ attract: kit.bots.createAutopilot() }));
  const switches = [
    () => part(page, 'pause').dispatchEvent('click'),
    (off: boolean) => scrollTo(page, off ? 2000 : 0),
    (off: boolean) => page.emulateMedia({ reducedMotion: off ? 'reduce' : 'no-preference' }),
  ];
  for (const flip of switches) {
    await expect.poll(() => waiting('clock')).toBeGreaterThan(0);
    await flip(true);
    await expect.poll(() => waiting('clock')).toBe(0);
    await flip(false);
  }
  await expectStatus(page, 'ready');
});
