import type { Page } from '@playwright/test';
import { expect, part, press, start, test } from './testing/fixtures';

const BACK: Record<string, string> = { up: 'down', down: 'up', left: 'right', right: 'left' };

const listen = async (page: Page): Promise<string> => (await page.getByRole('status').textContent())!;

test('a player who only reads the live region eats ten foods', async ({ page, open }) => {
  await open({ rules: { seed: 7, width: 12, height: 10 } });
  await page.getByRole('switch', { name: 'Turn-based' }).press('Space');
  await page.getByRole('button', { name: 'Play' }).press('Enter');
  let said = await listen(page);
  for (let move = 0; move < 300 && !said.includes('Score: 10.'); move++) {
    const fact = (name: string): string[] =>
      said.match(`${name}: (.*?)\\.`)?.[1]!.match(/up|down|left|right/g) ?? [];
    const closed = [...fact('Blocked'), BACK[fact('Heading')[0]!]];
    const way = [...fact('Food'), ...Object.keys(BACK)].find((each) => !closed.includes(each))!;
    await press(page, `Arrow${way[0]!.toUpperCase()}${way.slice(1)}`);
    said = await listen(page);
    expect(said).not.toContain('Game over');
    expect(said.length).toBeLessThan(100);
  }
  await expect(part(page, 'score')).toHaveText('10');
});

test('says where the food is and what blocks the way', async ({ page, open }) => {
  await open({ turnBased: true, rules: { start: { head: { x: 4, y: 0 } }, foodAt: [{ x: 7, y: 2 }] } });
  await start(page);
  expect(await listen(page)).toBe('Food: 3 right, 2 down. Blocked: up (wall). Heading: right.');
});

test('announces walls, portals, poison, a bonus and rivals', async ({ page, open }) => {
  await open();
  const heard = await page.evaluate(async () => {
    const { poison, bonus, portals } = kit.modes;
    const games = {
      wall: { start: { head: { x: 4, y: 4 } }, walls: [{ x: 5, y: 4 }] },
      portal: {
        portals: [
          [
            { x: 1, y: 1 },
            { x: 9, y: 1 },
          ],
        ],
      },
      paired: { modes: [portals] },
      poison: { modes: [poison] },
      bonus: { modes: [bonus] },
      rival: { players: 2 },
    };
    const said: Record<string, string> = {};
    for (const [name, rules] of Object.entries(games)) {
      const pilot = kit.bots.createAutopilot();
      const twin = kit.core.createGame({ ...rules, seed: 1 });
      kit.render(null);
      kit.show({ turnBased: true, rules: { ...rules, seed: 1 }, bot: [undefined, () => undefined] });
      kit.game.start();
      said[name] = '';
      for (let move = 0; move < (name === 'bonus' || name === 'poison' ? 120 : 1); move++) {
        await Promise.resolve();
        said[name] += document.querySelector('[role=status]')!.textContent;
        const turn = pilot(twin, 0) ?? kit.game.snapshot().snakes[0]!.direction;
        kit.core.advance(twin, turn);
        kit.game.turn(turn);
      }
    }
    return said;
  });
  expect(heard.wall).toContain('Blocked: right (wall).');
  expect(heard.paired).toMatch(/Food: (.*)\. Portal: \1\./);
  for (const name of ['Portal', 'Poison', 'Bonus', 'Rival']) {
    expect.soft(heard[name.toLowerCase()]).toMatch(new RegExp(`${name}: \\d+ (up|down|left|right)`));
  }
});
