import { expect, type Page, test } from '@playwright/test';
import { loadHarness } from './page';

type Pair = [front: string, back: string, least: number];

const TEXT: Pair[] = [
  ['text', 'frame', 4.5],
  ['score', 'frame', 4.5],
  ['caption', 'frame', 4.5],
  ['on-accent', 'accent', 4.5],
  ['over', 'frame', 3],
  ['won', 'frame', 3],
];

/** Lists the pairs of `--sk-*` colours with too little contrast, for each of the given sets of variables. */
const tooFaint = (page: Page, cases: Record<string, string>[], pairs: Pair[]) =>
  page.evaluate(
    ([cases, pairs]) => {
      const root = document.body.appendChild(document.createElement('div'));
      root.className = 'sk-root';
      const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      function luminance(name: string) {
        root.style.color = `var(--sk-${name})`;
        context.fillStyle = getComputedStyle(root).color;
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((value) =>
          value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
      }
      return cases.flatMap((variables) => {
        root.style.cssText = '';
        for (const [name, value] of Object.entries(variables)) root.style.setProperty(name, value);
        return pairs.flatMap(([front, back, least]) => {
          const ratio = Math.exp(Math.abs(Math.log(luminance(front) / luminance(back))));
          return ratio < least
            ? [`${front} on ${back}: ${ratio.toFixed(2)} with ${Object.values(variables).slice(0, 3)}`]
            : [];
        });
      });
    },
    [cases, pairs] as const,
  );

test.beforeEach(({ page }) => loadHarness(page));

for (const colorScheme of ['light', 'dark'] as const) {
  test(`text, snakes and food stand out in every theme, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const themes = await page.evaluate(() => Object.values(window.harness.looks));
    const cases = themes.map(({ colors = {} }) =>
      Object.fromEntries(Object.entries(colors).map(([name, color]) => [`--sk-theme-${name}`, color])),
    );
    expect(cases.length).toBeGreaterThan(10);
    expect(await tooFaint(page, cases, [...TEXT, ['body', 'field', 3], ['food', 'field', 3]])).toEqual([]);
  });
}

test('text is readable under any brand colours', async ({ page }) => {
  const levels = [0, 60, 110, 118, 128, 190, 255];
  const colors = levels.flatMap((red) =>
    levels.flatMap((green) => levels.map((blue) => `rgb(${red} ${green} ${blue})`)),
  );
  const cases = colors.map((color) => ({ '--snake-field': color, '--snake-body': color }));
  expect(await tooFaint(page, cases, TEXT)).toEqual([]);
});
