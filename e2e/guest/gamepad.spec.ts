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

type Device = Pick<Gamepad, 'mapping' | 'axes'> & { buttons: { pressed: boolean }[] };

const PAD: Device = { mapping: 'standard', axes: [0, 0], buttons: [] };

/** Connects mock devices, by port. */
async function plugIn(page: Page, ...devices: (Device | null)[]) {
  const ports = await page.evaluateHandle(() => {
    const mocks: (Device | null)[] = [];
    navigator.getGamepads = () => [...mocks] as unknown as Gamepad[];
    return mocks;
  });
  const put = (port: number, device: Device | null) =>
    ports.evaluate(
      async (mocks, given) => {
        const connects = !mocks[given.port] && given.device;
        mocks[given.port] = given.device;
        if (connects) dispatchEvent(new Event('gamepadconnected'));
        await kit.frames(3);
      },
      { port, device },
    );
  for (const [port, device] of devices.entries()) await put(port, device);
  /** Presses a button or tilts the stick of a standard pad, and lets go. */
  async function push(input: number | number[], port = 0): Promise<void> {
    await put(port, typeof input === 'number' ? pressing(input) : { ...PAD, axes: input });
    await put(port, PAD);
  }
  return { put, push };
}

const pressing = (button: number): Device => ({
  ...PAD,
  buttons: Array.from({ length: 16 }, (_, each) => ({ pressed: each === button })),
});

const headings = async (page: Page) => [await heading(page, 0), await heading(page, 1)];

test('a pad starts, steers by stick and D-pad, and pauses, only with the focus', async ({ page, open }) => {
  await open(STEPWISE);
  const { push } = await plugIn(page, PAD);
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

test('the press that reveals a pad to the page starts the game', async ({ page, open }) => {
  await open({ ...STEPWISE, globalKeys: true });
  await plugIn(page, pressing(0));
  await expectStatus(page, 'playing');
});

test('two pads steer two players, and each keeps its player when the other is unplugged', async ({
  page,
  open,
}) => {
  await open({ turnBased: true, rules: { players: 2 } });
  await start(page);
  const { put, push } = await plugIn(page, PAD, null, PAD);
  await push(12, 0);
  await push(13, 2);
  expect(await headings(page)).toEqual(['up', 'down']);
  await put(0, null);
  await push(15, 2);
  await put(3, PAD);
  await push(14, 3);
  expect(await headings(page)).toEqual(['left', 'right']);
});

test('devices that pass for gamepads start nothing, steer nothing and take no player', async ({
  page,
  open,
}) => {
  await open({ turnBased: true, globalKeys: true, rules: { players: 2 } });
  const { push } = await plugIn(
    page,
    { ...PAD, mapping: '', axes: [-1] },
    { ...PAD, axes: [0, 1] },
    { ...PAD, mapping: '', axes: [] },
    { ...pressing(0), mapping: '' },
    { ...PAD, mapping: '' },
    PAD,
  );
  await expectStatus(page, 'ready');
  await push([0, -1], 4);
  await push(13, 5);
  expect([await ticks(page), ...(await headings(page))]).toEqual([1, 'up', 'down']);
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
