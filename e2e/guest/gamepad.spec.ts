import type { Page } from '@playwright/test';
import {
  ENDLESS,
  expect,
  expectStatus,
  heading,
  part,
  start,
  STEPWISE,
  test,
  ticks,
} from './testing/fixtures';

/** Plugs in mock pads. The returned function presses a button or tilts a stick, and lets go. */
async function plugIn(page: Page) {
  const pads = await page.evaluateHandle(() => {
    const mocks = [0, 1].map(() => ({ axes: [0, 0], buttons: [] as { pressed: boolean }[] }));
    navigator.getGamepads = () => [mocks[0], null, mocks[1]] as unknown as Gamepad[];
    dispatchEvent(new Event('gamepadconnected'));
    return mocks;
  });
  return (input: number | number[], pad = 0) =>
    pads.evaluate(
      async (mocks, given) => {
        const mock = mocks[given.pad]!;
        if (typeof given.input === 'number') mock.buttons[given.input] = { pressed: true };
        else mock.axes = given.input;
        await kit.frames(3);
        Object.assign(mock, { axes: [0, 0], buttons: [] });
        await kit.frames(2);
      },
      { input, pad },
    );
}

test('a pad starts, steers by stick and D-pad, and pauses, only with the focus', async ({ page, open }) => {
  await open(STEPWISE);
  const push = await plugIn(page);
  await push(0);
  await expectStatus(page, 'ready');
  await part(page, 'board').focus();
  for (const input of [0, [0.2, 0.3], [0.1, -0.9], 14]) await push(input);
  expect([await ticks(page), await heading(page)]).toEqual([2, 'left']);
  await push(9);
  await expectStatus(page, 'paused');
  await push(9);
  await expectStatus(page, 'playing');
});

test('two pads steer two players', async ({ page, open }) => {
  await open({ turnBased: true, rules: { players: 2 } });
  await start(page);
  const push = await plugIn(page);
  await push(12, 0);
  await push(13, 1);
  expect([await heading(page, 0), await heading(page, 1)]).toEqual(['up', 'down']);
});

test('plays on in silence where a policy forbids pads and full screen', async ({ page, open }) => {
  await open(ENDLESS, { headers: { 'permissions-policy': 'gamepad=(), fullscreen=(), autoplay=()' } });
  await part(page, 'start').click();
  await expect.poll(() => ticks(page)).toBeGreaterThan(2);
  await expect(part(page, 'fullscreen')).toHaveCount(0);
});

test('plays on in silence with no pads, audio, vibration or storage', async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    const refuse = (): never => {
      throw new DOMException('Refused', 'SecurityError');
    };
    Object.assign(navigator, { getGamepads: refuse, vibrate: undefined });
    Object.assign(window, { AudioContext: undefined });
    Object.defineProperty(window, 'localStorage', { get: refuse });
    kit.show({ sound: true, storageKey: 'game', rules: { speed: 60 } });
  });
  await part(page, 'start').click();
  await expectStatus(page, 'over');
});
