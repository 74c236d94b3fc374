import AxeBuilder from '@axe-core/playwright';
import { expect, part, test } from '../guest/testing/fixtures';

test('each label lies on the board beside its snake, in the corners too', async ({ page, open }) => {
  const heads = [
    { x: 2, y: 0 },
    { x: 15, y: 15 },
    { x: 17, y: 2 },
    { x: 0, y: 13 },
  ];
  // Turn-based, so that the labels stay for as long as the test looks.
  await open({ rules: { start: heads.map((head) => ({ head })) }, turnBased: true });
  await part(page, 'start').click();
  await page.evaluate(() => Promise.all(document.getAnimations().map((each) => each.finished)));
  const board = (await part(page, 'board').boundingBox())!;
  const cell = board.width / 18;
  for (const [seat, head] of heads.entries()) {
    const label = (await part(page, 'label').nth(seat).boundingBox())!;
    const gaps = (['x', 'y'] as const).map((axis) => {
      const side = axis === 'x' ? 'width' : 'height';
      const from = label[axis] - board[axis];
      expect(from).toBeGreaterThanOrEqual(0);
      expect(from + label[side]).toBeLessThanOrEqual(board[side]);
      return Math.max(from - (head[axis] + 1) * cell, head[axis] * cell - from - label[side]);
    });
    expect(Math.max(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(cell / 2);
  }
  expect((await new AxeBuilder({ page }).include('[data-snake-game]').analyze()).violations).toEqual([]);
});
