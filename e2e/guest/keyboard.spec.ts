import type { Page } from '@playwright/test';
import {
  ENDLESS,
  expect,
  expectStatus,
  heading,
  part,
  press,
  start,
  STEPWISE,
  test,
  ticks,
} from './testing/fixtures';

const FIELDS = { body: '<input><button>Host</button><div id="slot"></div><a href="#end">End</a>' };

/** Sends a key as another layout would, and tells whether the game took it. */
const send = (page: Page, init: KeyboardEventInit) =>
  page.evaluate((given) => {
    const event = new KeyboardEvent('keydown', { ...given, bubbles: true, cancelable: true });
    return !document.activeElement!.dispatchEvent(event);
  }, init);

test('quick keys make one turn a move, and a held key counts once', async ({ page, open }) => {
  await open({ rules: { ...ENDLESS.rules, speed: 10 } });
  const [before, body] = await page.evaluate(async () => {
    kit.game.start();
    const head = kit.game.snapshot().snakes[0]!.body[0]!;
    for (const [index, key] of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowDown'].entries()) {
      const repeat = index === 1 || index === 2;
      document.activeElement!.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: key, repeat, bubbles: true }),
      );
    }
    while (kit.game.snapshot().tick < 2) await kit.frames(1);
    return [head, kit.game.snapshot().snakes[0]!.body] as const;
  });
  expect(body).toContainEqual({ x: before.x - 1, y: before.y - 1 });
  await expect.poll(() => heading(page)).toBe('down');
});

test("the game's keys neither scroll the page nor reach its handlers, and all others do", async ({
  page,
  open,
}) => {
  await open(STEPWISE);
  await start(page);
  const heard = await page.evaluateHandle(() => {
    const keys: string[] = [];
    document.body.addEventListener('keydown', (event) => event.defaultPrevented || keys.push(event.key));
    return keys;
  });
  await press(page, 'ArrowDown', 'x');
  expect(await heard.jsonValue()).toEqual(['x']);
  for (const shortcut of [{ ctrlKey: true }, { altKey: true }, { metaKey: true }]) {
    expect(await send(page, { key: 'ArrowLeft', code: 'ArrowLeft', ...shortcut })).toBe(false);
  }
  expect(await ticks(page)).toBe(1);
  expect(await send(page, { key: 'ArrowDown', code: 'ArrowDown' })).toBe(true);
  expect(await send(page, { key: ' ', code: 'Space' })).toBe(true);
  await expectStatus(page, 'paused');
});

test('keys pressed elsewhere are not for the game', async ({ page, open }) => {
  await open({ autoStart: true }, FIELDS);
  await press(page, 'ArrowUp', 'Space');
  await page.locator('input').pressSequentially('wasd pr');
  await expect(page.locator('input')).toHaveValue('wasd pr');
  await expectStatus(page, 'ready');
});

test('the keys in the WASD positions steer on any layout', async ({ page, open }) => {
  const layouts = {
    AZERTY: [...'zqsd'],
    Dvorak: [...',aoe'],
    Colemak: [...'wars'],
    Cyrillic: [...'цфыв'],
    'input method': Array<string>(4).fill('Process'),
    'Caps Lock or Shift': [...'WASD'],
  };
  await open(STEPWISE);
  await start(page);
  for (const [layout, keys] of Object.entries(layouts)) {
    for (const [index, direction] of ['up', 'left', 'down', 'right'].entries()) {
      await send(page, { key: keys[index], code: `Key${'WASD'[index]}`, shiftKey: layout.endsWith('Shift') });
      expect(await heading(page), layout).toBe(direction);
    }
  }
  await send(page, { key: 'з', code: 'KeyP' });
  await expectStatus(page, 'paused');
});

test('Tab pauses, and leaves the game in either direction', async ({ page, open }) => {
  await open(ENDLESS, FIELDS);
  await start(page);
  await press(page, 'Tab');
  await expectStatus(page, 'paused');
  await expect(part(page, 'start')).toBeFocused();
  // Past Quit, and the three buttons of the HUD.
  await press(page, ...Array<string>(5).fill('Tab'));
  await expect(page.getByRole('link')).toBeFocused();
  await press(page, ...Array<string>(7).fill('Shift+Tab'));
  await expect(page.getByRole('button', { name: 'Host' })).toBeFocused();
});

test('a key hammered as the snake dies leaves the result up', async ({ page, open }) => {
  await open({ turnBased: true, startOn: 'key' });
  await start(page);
  await page.evaluate(() => {
    const event = { key: 'ArrowUp', code: 'ArrowUp', bubbles: true };
    for (let count = 0; count < 20; count++)
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', event));
  });
  await expectStatus(page, 'over');
});

test('rebound keys replace the defaults of their action only', async ({ page, open }) => {
  await open({ ...STEPWISE, keys: { up: ['i'], pause: ['KeyX'] } });
  await start(page);
  await press(page, 'ArrowUp', 'p');
  expect(await ticks(page)).toBe(0);
  await press(page, 'i', 'ArrowLeft', 'x');
  expect(await ticks(page)).toBe(2);
  await expectStatus(page, 'paused');
});

test('globalKeys hears keys with no focus, and leaves fields and buttons alone', async ({ page, open }) => {
  await open({ ...STEPWISE, globalKeys: true }, FIELDS);
  await page.locator('input').pressSequentially('wasd ');
  await expect(page.locator('input')).toHaveValue('wasd ');
  await page.getByRole('button', { name: 'Host' }).press('Space');
  await expectStatus(page, 'ready');
  await page.getByRole('button', { name: 'Host' }).blur();
  await press(page, 'ArrowUp');
  await part(page, 'board').blur();
  await press(page, 'ArrowLeft');
  expect(await ticks(page)).toBe(2);
});

test('of two games, only the focused one hears keys', async ({ page, open }) => {
  await open();
  await page.evaluate(
    (props) => kit.render([1, 2].map((key) => kit.h(kit.SnakeGame, { ...props, key }))),
    STEPWISE,
  );
  await part(page, 'board').last().press('ArrowUp');
  await expect(page.locator('[data-snake-game]').last()).toHaveAttribute('data-status', 'playing');
  await expect(page.locator('[data-snake-game]').first()).toHaveAttribute('data-status', 'ready');
});
