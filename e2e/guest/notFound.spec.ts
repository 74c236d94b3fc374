import { expect, part, press, test } from './testing/fixtures';
import { recipe } from './testing/recipe';

test("the guide's 404 page plays at the first arrow, with no click", async ({ page, open }) => {
  const script = await recipe('not-found', 'NotFound', '<NotFound />');
  await open(undefined, { script: () => script });
  await expect(part(page, 'score')).toHaveText('0');
  await press(page, 'ArrowRight');
  await expect(part(page, 'score')).not.toHaveText('0');
});
