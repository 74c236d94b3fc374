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
