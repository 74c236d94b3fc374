import { expect, test } from '@playwright/test';
import { loadHarness } from './page';

test.beforeEach(({ page }) => loadHarness(page));

for (const [field, alpha] of [
  ['transparent', 0],
  ['#c4e88f80', 128],
] as const) {
  test(`a field of ${field} stays that clear in play, and its walls do not`, async ({ page }) => {
    const { floor, wall } = await page.evaluate(async (field) => {
      const level = '#.......\n........\n..>.....\n........\n........';
      const view = window.harness.mount({
        level,
        rules: { foodAt: [{ x: 7, y: 4 }] },
        theme: { colors: { field } },
        size: 160,
      });
      await view.repaint();
      for (let move = 0; move < 5; move++) await view.move(['right']);
      await view.frame(1);
      const { data, width } = window.harness.pixels(view.canvas);
      const alphaAt = (x: number, y: number) => data[4 * ((20 * y + 10) * width + 20 * x + 10) + 3];
      return { floor: [alphaAt(1, 2), alphaAt(2, 2), alphaAt(1, 1), alphaAt(2, 1)], wall: alphaAt(0, 0) };
    }, field);
    expect(floor).toEqual(Array(4).fill(alpha));
    expect(wall).toBe(255);
  });
}

test("a theme's font of 'inherit' is the page's, on the board and on a picture", async ({ page }) => {
  const fonts = await page.evaluate(async () => {
    const { render, painted, pictureOf, encodeReplay } = window.harness;
    const fonts: Record<string, string> = {};
    CanvasRenderingContext2D.prototype.fillText = function (text) {
      fonts[text] = this.font;
    };
    document.body.style.fontFamily = 'Bakery';
    const theme = { font: 'inherit' };
    render({ theme, rules: { foodAt: [{ x: 1, y: 1, label: 'label' }] } });
    await painted();
    await pictureOf(encodeReplay({ seed: 1 }, []), { theme, title: 'title' });
    return [
      fonts.label,
      fonts.title,
      getComputedStyle(document.querySelector('[data-part=score]')!).fontFamily,
    ];
  });
  expect(fonts).toEqual(Array(3).fill(expect.stringContaining('Bakery')));
});

test("the manual's recipe makes a game follow a page's dark class", async ({ page }) => {
  await page.addStyleTag({ content: ':root { color-scheme: light } .dark { color-scheme: dark }' });
  await page.evaluate(() => {
    // The harness's own sheet sets a scheme on every game.
    for (const sheet of document.querySelectorAll('style'))
      if (sheet.textContent.includes('.sk-root')) sheet.remove();
    window.harness.render({});
  });
  const green = () =>
    page.evaluate(() => window.harness.colorAt(document.querySelector('canvas')!, 0.01, 0.01)[1]);
  await expect.poll(green).toBeGreaterThan(180);
  await page.evaluate(() => document.documentElement.classList.add('dark'));
  await expect.poll(green).toBeLessThan(80);
});
