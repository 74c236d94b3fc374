import { expect, test } from '@playwright/test';
import { loadHarness } from './page';

const NAMES = ['Annemarie', 'Maximilian', 'Konstantin', 'Wilhelmina'];

for (const [width, height] of [
  [844, 390],
  [568, 320],
  [320, 568],
] as const) {
  test(`every button of a replay is on a screen of ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await loadHarness(page);
    const faults = await page.evaluate(async (names) => {
      const { replay, encodeReplay, painted } = window.harness;
      document.body.style.margin = '0';
      const faults = [];
      for (const rules of [
        {},
        { width: 8, height: 30 },
        { width: 53, height: 7 },
        { players: 2 },
        { players: 4 },
      ]) {
        document.body.replaceChildren();
        replay({
          replay: encodeReplay({ ...rules, seed: 1 }, Array(2), { turnBased: true }),
          names,
          autoPlay: false,
        });
        await painted();
        const controls = document.querySelectorAll<HTMLElement>('button, input');
        if (controls.length < 5) faults.push(`${JSON.stringify(rules)} has ${controls.length} controls`);
        for (const control of controls) {
          const { left, top, right, bottom } = control.getBoundingClientRect();
          const isOnTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2) === control;
          if (!isOnTop || right > innerWidth || bottom > innerHeight || right - left < 24)
            faults.push(`${control.dataset.part} with ${JSON.stringify(rules)}`);
        }
      }
      return faults;
    }, NAMES);
    expect(faults).toEqual([]);
  });
}
