// No text is cut and every button can be reached, on a small phone, in any language and with large text.
import type { SnakeGameProps } from '@snakekit/react-snake';
import { expect, part, test } from './testing/fixtures';
import { showStatus } from './testing/screens';

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: 'reduce' } });

/** Runs in the page: enlarges all text as a phone's setting does, and lists what is cut, covered or out of reach. */
async function faultsAtScale(scale: number): Promise<string[]> {
  const root = document.querySelector<HTMLElement>('[data-part=root]')!;
  const shown = [...root.querySelectorAll<HTMLElement>(':is(.sk-hud, .sk-card) :not(svg, svg *)')].filter(
    (each) => each.checkVisibility(),
  );
  const sizes = shown.map((each) => parseFloat(getComputedStyle(each).fontSize));
  shown.forEach((each, index) => (each.style.fontSize = `${sizes[index]! * scale}px`));
  await kit.frames();

  const faults = root.getBoundingClientRect().height > innerHeight + 1 ? ['taller than the screen'] : [];
  for (const element of shown) {
    const isButton = element.matches('button, a');
    if (element.childElementCount && !isButton) continue;
    const range = document.createRange();
    range.selectNodeContents(element);
    const ink = range.getBoundingClientRect();
    const room = element.closest('.sk-hud, .sk-card')!.getBoundingClientRect();
    if (ink.width && (ink.left < room.left || ink.right > room.right))
      faults.push(`cut: ${element.textContent}`);
    if (!isButton) continue;
    element.scrollIntoView({ block: 'start' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!element.contains(onTop)) faults.push(`out of reach: ${element.dataset.part}`);
  }
  return faults;
}

const PROMOTION = {
  logo: {
    src: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"/>',
    alt: 'Shop',
  },
  prize: {
    text: '20% off your next bag of beans',
    code: 'BEAN-2027-XXXX-YYYY',
    link: { href: '/', text: 'To the shop' },
  },
  caption: 'Score 20 for a coupon',
  rules: { lives: 2, timeLimit: 60, winScore: 20 },
};
const CROWD = { names: ['Maximiliane'], rules: { players: 4, lives: 3, timeLimit: 120 } };

const CASES: [string, SnakeGameProps][] = [
  ...['ready', 'paused', 'over', 'won'].map((status): [string, SnakeGameProps] => [status, PROMOTION]),
  ['ready', CROWD],
  ['over', CROWD],
];

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`text fits and buttons can be reached at ${viewport.width} × ${viewport.height}`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize(viewport);
    await open();
    const locales = await page.evaluate(() =>
      Object.values(kit.locales).filter(({ lang }) => ['en', 'de', 'ar'].includes(lang)),
    );
    for (const locale of locales) {
      for (const [status, props] of CASES) {
        for (const scale of [1, 1.5]) {
          await showStatus(page, status, { ...props, locale });
          // For a second after the end, the D-pad's room takes no press.
          await page.evaluate(() => document.querySelector('[data-swipes]')?.removeAttribute('data-swipes'));
          const name = `${status} in ${locale.lang} at ${scale}× with ${Object.keys(props)}`;
          expect.soft(await page.evaluate(faultsAtScale, scale), name).toEqual([]);
        }
      }
    }
  });
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("many modes leave Play in view, and a host's ten rows scroll to its button", async ({
    page,
    open,
  }) => {
    await open();
    await page.evaluate(() => {
      const { mines, locks, poison, portals, gates, shields, bonus, powerUps } = kit.modes;
      const rows = Array.from({ length: 10 }, (_, key) => kit.h('p', { key }, 'A row'));
      const children = [...rows, kit.h('button', { key: 'own' }, 'Share')];
      kit.show({
        rules: { modes: [mines, locks, poison, portals, gates, shields, bonus, powerUps] },
        children,
      });
    });
    await expect(part(page, 'start')).toBeInViewport({ ratio: 1 });
    await part(page, 'title').hover();
    await page.mouse.wheel(0, 2000);
    await expect(page.getByText('Share')).toBeInViewport({ ratio: 1 });
  });

  test('effects show in whole words, and do not move the board', async ({ page, open }) => {
    await open();
    await page.evaluate(() => {
      const things = {
        haste: { meaning: 'wanted', label: 'Faster, double points' },
        slow: { meaning: 'wanted', label: 'Slow motion' },
      } as const;
      const update = (game: Parameters<typeof kit.board.startEffect>[0]) => {
        if (game.tick === 1) for (const name in things) kit.board.startEffect(game, name, 0, 9);
      };
      kit.show({
        turnBased: true,
        rules: { lives: 2, timeLimit: 60, modes: [{ name: 'two', things, update }] },
      });
      kit.game.start();
    });
    const before = await part(page, 'board').boundingBox();
    await page.evaluate(() => kit.game.turn('up'));
    await expect(part(page, 'effect')).toHaveCount(2);
    expect(await part(page, 'board').boundingBox()).toEqual(before);
    expect(await page.evaluate(faultsAtScale, 1)).toEqual([]);
  });
});
