import { GOLDEN } from '../../packages/core/src/replay/testing/golden';
import { ENDLESS, STEPWISE } from '../guest/testing/fixtures';
import { ENGINES, expect, test } from './testing/fixtures';
import type { Tab } from './testing/tab';

const statusOf = (tab: Tab) =>
  tab.evaluate(() => document.querySelector<HTMLElement>('[data-snake-game]')!.dataset.status);

const expectStatus = (tab: Tab, status: string) => expect.poll(() => statusOf(tab)).toBe(status);

async function clickPlay(tab: Tab): Promise<void> {
  await expect.poll(() => tab.evaluate(() => !!document.querySelector('[data-part=start]'))).toBe(true);
  await tab.evaluate(() => Promise.all(document.getAnimations().map((each) => each.finished.then(() => {}))));
  await tab.click('[data-part=start]');
  await expectStatus(tab, 'playing');
}

for (const engine of ENGINES) {
  test.describe(engine, () => {
    test('hydrates in place, and steers by key', async ({ visit, site }) => {
      const body = `<div id="slot">${site.renderOnServer(STEPWISE)}</div>`;
      const tab = await visit(engine, { body, css: '#slot{display:flex}' });
      const size = () =>
        tab.evaluate(() => {
          const { clientWidth, clientHeight } = document.querySelector('[data-snake-game]')!;
          return [clientWidth, clientHeight];
        });
      expect(await size()).toEqual([640, 617]);

      await tab.evaluate((props) => kit.hydrate(props), STEPWISE);
      await clickPlay(tab);
      await tab.press('ArrowUp');
      await tab.press('ArrowLeft');
      expect(await tab.evaluate(() => kit.game.snapshot())).toMatchObject({
        tick: 2,
        snakes: [{ direction: 'left' }],
      });
      expect(await size()).toEqual([640, 617]);
    });

    test('plays by the clock to the end, and scores', async ({ visit }) => {
      const tab = await visit(engine);
      const rules = {
        speed: 30,
        start: { head: { x: 5, y: 5 } },
        foodAt: [
          { x: 8, y: 5 },
          { x: 0, y: 0 },
        ],
      };
      await tab.evaluate((given) => kit.show({ rules: given, sound: true }), rules);
      await clickPlay(tab);
      await expectStatus(tab, 'over');
      expect(await tab.evaluate(() => document.querySelector('[data-part=score]')!.textContent)).toBe('1');
    });

    test('in a dialog, Esc pauses, then quits, and only then closes it', async ({ visit }) => {
      const tab = await visit(engine, { body: '<dialog id="slot"></dialog>' });
      const isOpen = () => tab.evaluate(() => document.querySelector('dialog')!.open);
      await tab.evaluate((props) => {
        document.querySelector('dialog')!.showModal();
        kit.show(props);
      }, ENDLESS);
      await clickPlay(tab);
      for (const status of ['paused', 'ready']) {
        await tab.press('Escape');
        await expectStatus(tab, status);
        expect(await isOpen()).toBe(true);
      }
      await tab.press('Escape');
      await expect.poll(isOpen).toBe(false);
    });

    test("an error's text can be selected", async ({ visit }) => {
      const tab = await visit(engine);
      const selected = await tab.evaluate(() => {
        kit.show({ rules: { width: -3 }, onError() {} });
        getSelection()!.selectAllChildren(document.querySelector('[role=alert]')!);
        return `${getSelection()}`;
      });
      expect(selected).toContain('rules.width');
    });

    // The core's own tests hold Node to the same outcomes.
    test('plays the golden replays as Node does', async ({ visit }) => {
      const tab = await visit(engine);
      const replays = GOLDEN.map(({ replay }) => replay);
      const outcomes = await tab.evaluate(
        (all) => JSON.stringify(all.map((each) => kit.outcomeOf(each))),
        replays,
      );
      expect(JSON.parse(outcomes)).toEqual(GOLDEN.map(({ outcome }) => outcome));
    });
  });
}
