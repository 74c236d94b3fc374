import { expect, type Page, test } from '@playwright/test';
import type { Setup } from './harness';
import { loadHarness } from './page';

const FOG = [9, 18, 21];
const BOARD = { width: 20, height: 9, foodAt: [{ x: 10, y: 0 }] };
const at = (x: number, y: number) => ({ head: { x, y }, length: 1, direction: 'right' as const });

/** Row 3 as text, after one move: `#` is fog, `+` its soft edge and `.` a cell as it is without fog. */
const row = (page: Page, setup: Setup) =>
  page.evaluate(
    async ([setup, fog]) => {
      const { mount, colorAt } = window.harness;
      const view = mount(setup);
      const read = () =>
        Array.from({ length: 20 }, (_, x) => `${colorAt(view.canvas, (x + 0.5) / 20, 3.5 / 9)}`);
      await view.repaint();
      await view.move([]);
      await view.frame(1);
      const foggy = read();
      view.liftFog();
      await view.frame(1);
      const clear = read();
      view.remove();
      return foggy.map((color, x) => (color === `${fog}` ? '#' : color === clear[x] ? '.' : '+')).join('');
    },
    [{ fog: 3, ...setup }, FOG] as const,
  );

test.beforeEach(({ page }) => loadHarness(page));

test('fog leaves the cells near the head lit, with a soft edge', async ({ page }) => {
  expect(await row(page, { rules: { ...BOARD, start: at(5, 4) } })).toBe('###++...++##########');
});

test('the light goes through a wrapping edge, and not through a solid one', async ({ page }) => {
  const rules = { ...BOARD, start: at(0, 4) };
  expect(await row(page, { rules })).toBe('...++###############');
  expect(await row(page, { rules: { ...rules, edges: 'wrap' } })).toBe('...++#############++');
});

test("one snake's fog does not cover another's light", async ({ page }) => {
  expect(await row(page, { rules: { ...BOARD, start: [at(5, 4), at(8, 4)] } })).toBe('###++......++#######');
});
