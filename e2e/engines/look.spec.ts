import { ENGINES, expect, test } from './testing/fixtures';
import { type Colors, colorsOfClearLooks, colorsOfEveryTheme, contrast, type Rgb } from './testing/looks';

function expectLegible(themes: Record<string, Colors>, browser: string): void {
  expect(Object.keys(themes).length).toBeGreaterThan(10);
  for (const [theme, { field, snake, food, frame, text, button, buttonText }] of Object.entries(themes)) {
    const name = `${theme} in ${browser}`;
    expect.soft(contrast(snake, field), `the snake of ${name}`).toBeGreaterThan(3);
    expect.soft(contrast(food, field), `the food of ${name}`).toBeGreaterThan(3);
    expect.soft(contrast(text, frame), `the score of ${name}`).toBeGreaterThan(4.5);
    expect.soft(contrast(buttonText, button), `the button of ${name}`).toBeGreaterThan(4.5);
  }
}

/** Of 255. Engines round colours differently. */
const MOST_DIFFERENCE = 4;

/** An older browser, made by misspelling what it would not know. */
const lacking = (functions: string[]) => (script: string) =>
  functions.reduce((text, name) => text.replaceAll(name, `unknown-${name}`), script);

for (const scheme of ['light', 'dark']) {
  const css = `html{color-scheme:${scheme}}`;

  test(`in ${scheme}, every theme is legible in every engine, and has Chromium's colours`, async ({
    visit,
  }) => {
    let inChromium: Record<string, Colors> | undefined;
    for (const engine of ENGINES) {
      const themes = await (await visit(engine, { css })).evaluate(colorsOfEveryTheme);
      expectLegible(themes, engine);
      inChromium ??= themes;
      for (const [theme, colors] of Object.entries(themes)) {
        for (const part of ['field', 'frame', 'text', 'button', 'buttonText'] as const) {
          const differences = colors[part].map((value, at) =>
            Math.abs(value - inChromium![theme]![part][at]!),
          );
          expect
            .soft(Math.max(...differences), `${part} of ${theme} in ${engine}`)
            .toBeLessThan(MOST_DIFFERENCE);
        }
      }
    }
  });

  test(`in ${scheme}, every theme is legible without the newer colour syntax`, async ({ visit }) => {
    for (const functions of [['lch(from'], ['lch(from', 'light-dark(']]) {
      const tab = await visit('chromium', { css, script: lacking(functions) });
      expectLegible(await tab.evaluate(colorsOfEveryTheme), `a browser without ${functions}`);
    }
  });
}

for (const engine of ENGINES) {
  test(`in ${engine}, text keeps an opaque ground under translucent colours`, async ({ visit }) => {
    const tab = await visit(engine);
    for (const [look, { root, grounds, texts }] of Object.entries(await tab.evaluate(colorsOfClearLooks))) {
      expect.soft(root[3], `the page shows through ${look}`).toBeLessThan(200);
      for (const [index, ground] of grounds.entries()) {
        const text = texts[index]!;
        expect.soft([ground[3], text[3]], look).toEqual([255, 255]);
        expect.soft(contrast(text.slice(0, 3) as Rgb, ground.slice(0, 3) as Rgb), look).toBeGreaterThan(4.5);
      }
    }
  });
}
