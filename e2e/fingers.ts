import type { Page } from '@playwright/test';

export type Point = [x: number, y: number];

const frames = (page: Page, count: number): Promise<void> =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Drags real fingers in Chromium: each step gives the place of every finger. */
export async function drag(page: Page, ...steps: Point[][]): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await frames(page, 3);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await device.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
    await frames(page, 1);
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export const stroke = (page: Page, ...points: Point[]) => drag(page, ...points.map((point) => [point]));

/** The middles of the cells of a grid over a box. */
export function gridOver(
  box: { x: number; y: number; width: number; height: number },
  side: number,
): Point[] {
  const shares = Array.from({ length: side }, (_, index) => (index + 0.5) / side);
  return shares.flatMap((down) =>
    shares.map((across): Point => [box.x + box.width * across, box.y + box.height * down]),
  );
}
