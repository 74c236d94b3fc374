import { expect, type Locator, type Page } from '@playwright/test';

export const game = (page: Page): Locator => page.locator('[data-snake-game]');

export const part = (page: Page, name: string): Locator => page.locator(`[data-part=${name}]`);

export const expectStatus = (page: Page, status: string): Promise<void> =>
  expect(game(page)).toHaveAttribute('data-status', status);

/** A list that fills with what the page throws, and with its warnings and errors. */
export function collectComplaints(page: Page): string[] {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (line) => /warn|error/.test(line.type()) && complaints.push(line.text()));
  return complaints;
}

/** For rules that put a food straight above the snake, with the edge beyond it. */
export async function eatAndCrash(root: Locator): Promise<void> {
  await root.locator('[data-part=board]').press('ArrowUp');
  await expect(root).toHaveAttribute('data-status', 'over');
  await expect(root.locator('[data-part=score]')).toHaveText('1');
}

/** Runs in the page: the shifts that the browser has counted, once it has painted again. */
export async function layoutShifts() {
  for (let frames = 2; frames--;) await new Promise(requestAnimationFrame);
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer
    .takeRecords()
    .flatMap((shift) => shift.sources)
    .map(
      ({ node, previousRect: from, currentRect: to }) =>
        `${node.nodeName} ${node.getAttribute?.('class')}: ${from.x},${from.y} to ${to.x},${to.y}`,
    );
}
