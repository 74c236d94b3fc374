import type { Page } from '@playwright/test';
import { expect, expectStatus, LONG_PAGE, part, press, test } from './testing/fixtures';

/** Each is cleared by two presses of Right. The first board is flat, and the others are tall. */
const show = (page: Page, count: number, props = {}) =>
  page.evaluate(
    ([length, given]) => {
      const stages = Array.from({ length }, (_, index) => ({
        id: `s${index}`,
        title: `A stage with quite a long title, number ${index}`,
        intro: 'One line of introduction, which is as long as such a line may well be.',
        world: { title: `World ${Math.floor(index / 10)}` },
        rules: {
          width: index ? 8 : 20,
          height: 10,
          start: { head: { x: 2, y: 1 } },
          foodAt: [{ x: 4, y: 1 }],
        },
        goal: { type: 'solve' as const, count: 1, moves: 9 },
        stars: { moves: [4, 2] as const },
      }));
      kit.render(kit.h(kit.campaign.SnakeCampaign, { stages, autoFocus: true, ...given }));
    },
    [count, props] as const,
  );

const starAnimations = (page: Page) =>
  part(page, 'stars').evaluate((stars) =>
    stars
      .getAnimations({ subtree: true })
      .filter((animation) => (animation as CSSAnimation).animationName === 'sk-land')
      .map(({ effect }) => Math.round(effect!.getTiming().delay!)),
  );

test('stars arrive one by one, and at once under reduced motion', async ({ page, open }) => {
  await open();
  await show(page, 2);
  await page.evaluate(() =>
    addEventListener('animationstart', () => document.getAnimations().forEach((each) => each.pause())),
  );
  await press(page, 'ArrowRight', 'ArrowRight');
  expect(await starAnimations(page)).toEqual([550, 850, 1150]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, 'r', 'ArrowRight', 'ArrowRight');
  await expectStatus(page, 'won');
  expect(await part(page, 'root').evaluate((root) => root.getAnimations({ subtree: true }).length)).toBe(0);
});

test('in 240 px under a strict CSP, the box keeps its size and nothing overflows', async ({ page, open }) => {
  const headers = { 'content-security-policy': "default-src 'self'" };
  await open(undefined, { css: '#slot{width:240px} li,ol,button{margin:20px;list-style:square}', headers });
  await show(page, 3);
  const box = await part(page, 'root').boundingBox();
  const overflow = (name: string) =>
    part(page, name)
      .first()
      .evaluate((each) => each.scrollWidth - each.clientWidth);
  expect([await overflow('hud'), await overflow('screen')]).toEqual([0, 0]);
  await expect(part(page, 'start')).toBeInViewport({ ratio: 1 });
  await press(page, 'ArrowRight', 'ArrowRight');
  await part(page, 'next').click();
  expect(await part(page, 'root').boundingBox()).toEqual(box);
  await press(page, 'Escape');
  expect(await overflow('world')).toBe(0);
  expect(await part(page, 'root').boundingBox()).toEqual(box);
});

test('a map of 500 stages is walked without scrolling the page, and Tab leaves it', async ({
  page,
  open,
}) => {
  await open(undefined, { ...LONG_PAGE, body: '<div id="slot"></div><button id="after">After</button>' });
  await show(page, 500, { unlocked: true });
  await expect(page.locator('[data-stage=s0]')).toBeFocused();
  await press(page, 'End', 'ArrowUp');
  await expect(page.locator('[data-stage=s497]')).toBeFocused();
  await expect(page.locator('[data-stage=s497]')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await press(page, 'Enter');
  await expect(part(page, 'board')).toBeFocused();
  await press(page, 'Escape');
  await expect(page.locator('[data-stage=s497]')).toBeInViewport({ ratio: 1 });
  await press(page, 'Tab');
  await expect(page.locator('#after')).toBeFocused();
});

test('at 320 px, a duel of three shows whose score is whose, and its stars', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open();
  await page.evaluate(() => {
    const duel = { ...kit.campaign.journey.at(-1)!, opponents: ['easy', 'easy'] as const };
    const stages = [{ ...duel, rules: { lives: 3, timeLimit: 60 } }];
    kit.render(kit.h(kit.campaign.SnakeCampaign, { stages }));
  });
  const hud = part(page, 'hud');
  for (const name of ['You', 'Bot 1', 'Bot 2', 'Time']) {
    await expect(hud.getByText(name)).toBeInViewport({ ratio: 1 });
  }
  await expect(hud.locator('.sk-stars')).toBeInViewport({ ratio: 1 });
});

test("a won prize's link opens, and Enter on the result still goes on", async ({ page, open }) => {
  await open();
  await show(page, 1, { prize: { text: 'A bun', link: { href: '#shop', text: 'Shop' } } });
  await press(page, 'ArrowRight', 'ArrowRight');
  const [shop] = await Promise.all([page.waitForEvent('popup'), part(page, 'link').click()]);
  await expect(shop).toHaveURL(/#shop$/);
  await shop.close();
  await expect(async () => {
    await part(page, 'board').press('Enter');
    expect(await part(page, 'root').getAttribute('data-status')).toBe('playing');
  }).toPass();
});
