import type { Page } from '@playwright/test';
import { button, drawer, expect } from './fixtures';

export const cell = (page: Page, column: number, row: number) =>
  page.getByRole('gridcell').and(page.locator(`[aria-label$="column ${column}, row ${row}"]`));
export const levelText = (page: Page) => page.getByLabel('Level as text');
export const expectLevel = (page: Page, ...rows: string[]) =>
  expect(levelText(page)).toHaveValue(`${rows.join('\n')}\n`);

export async function importText(page: Page, text: string): Promise<void> {
  await levelText(page).fill(text);
  await button(page, 'Import text').click();
}

export async function openWith(page: Page, ...rows: string[]): Promise<void> {
  await page.goto('./#/edit');
  await drawer(page, 'Import and export').click();
  await importText(page, rows.join('\n'));
}

export async function drag(page: Page, isPhone: boolean, ...cells: [number, number][]): Promise<void> {
  await page.getByRole('grid').scrollIntoViewIfNeeded();
  const [from, to] = await Promise.all(
    cells.map(async (each) => {
      const { x, y, width, height } = (await cell(page, ...each).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  if (isPhone) {
    const device = await page.context().newCDPSession(page);
    // The stroke is dated to take a second. An instant one is a fling, and the browser drops the tap after that.
    const now = Date.now() / 1000;
    for (const [type, touchPoints, ago] of [
      ['touchStart', [from], 1],
      ['touchMove', [to], 0.5],
      ['touchEnd', [], 0],
    ] as const) {
      await device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [...touchPoints],
        timestamp: now - ago,
      });
    }
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
}
