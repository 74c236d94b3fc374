import type { Page } from '@playwright/test';
import { expect, expectStatus, part, STEPWISE, test, ticks } from './testing/fixtures';

/** As in Safari, a click on a button gives the focus to an ancestor that takes it, or to nothing. */
function clickLikeSafari(): void {
  addEventListener('mousedown', (event) => {
    const button = (event.target as Element).closest('button');
    if (!button || event.defaultPrevented) return;
    event.preventDefault();
    const ancestor = button.closest<HTMLElement>('div[tabindex]');
    if (ancestor) ancestor.focus();
    else (document.activeElement as HTMLElement).blur();
  });
}

function showWithHostControls(props: object): void {
  const { h, SnakeRoot, SnakeBoard } = kit;
  function Toggle() {
    const { pause, resume } = kit.useSnakeActions();
    const paused = kit.useSnake((state) => state.status === 'paused');
    return h('button', { onClick: paused ? resume : pause }, 'Toggle');
  }
  kit.render(h(SnakeRoot, props, h(SnakeBoard), h(Toggle), h('button', null, 'Help'), h('p', null, 'Rules')));
}

async function play(page: Page): Promise<void> {
  await page.evaluate(clickLikeSafari);
  await page.evaluate(showWithHostControls, STEPWISE);
  await part(page, 'board').press('Enter');
  await expectStatus(page, 'playing');
}

for (const [place, attribute] of [
  ['a page', ''],
  ['a dialog that takes the focus', 'tabindex="-1"'],
]) {
  const body = `<div id="slot" ${attribute}></div><button>Outside</button>`;

  test(`in ${place}, a host's toggle pauses and resumes, though a click gives it no focus`, async ({
    page,
    open,
  }) => {
    await open(undefined, { body });
    await play(page);
    for (const status of ['paused', 'playing', 'paused']) {
      await page.getByText('Toggle').click();
      await expectStatus(page, status);
    }
  });

  test(`in ${place}, the keys outlive a click on the host's content, and one outside pauses`, async ({
    page,
    open,
  }) => {
    await open(undefined, { body });
    await play(page);
    for (const text of ['Help', 'Rules']) {
      await page.getByText(text).click();
      await expectStatus(page, 'playing');
      await expect(part(page, 'board')).toBeFocused();
    }
    await page.getByText('Outside').click();
    await expectStatus(page, 'paused');
  });
}

test("the board's description is in an element, as WebKit needs", async ({ page, open }) => {
  await open(STEPWISE);
  await expect(part(page, 'board')).toHaveAccessibleDescription(/Arrows or WASD/);
  const id = await part(page, 'board').getAttribute('aria-describedby');
  await expect(page.locator(`[id="${id}"]`)).toHaveText(/Arrows or WASD/);
});

test('autoFocus waits for a dialog that opens later, each time that it does', async ({ page, open }) => {
  await open({ autoFocus: true }, { body: '<dialog><button>Close</button><div id="slot"></div></dialog>' });
  for (let opening = 0; opening < 2; opening++) {
    await page.evaluate(() => kit.frames().then(() => document.querySelector('dialog')!.showModal()));
    await expect(part(page, 'board')).toBeFocused();
    await page.getByRole('button', { name: 'Close' }).press('Escape');
    await expect(part(page, 'board')).toBeHidden();
  }
});

test('globalKeys reaches into a shadow root, and leaves a field in there alone', async ({ page, open }) => {
  await open(undefined, { body: '<main tabindex="-1"><h1>Lost</h1><div id="slot"></div></main>' });
  await page.evaluate((props) => {
    const shadow = document.querySelector('#slot')!.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<input><div></div>';
    kit.show({ ...props, globalKeys: true }, shadow.lastElementChild!);
  }, STEPWISE);
  await page.locator('input').pressSequentially('wasd');
  await expect(page.locator('input')).toHaveValue('wasd');
  for (const key of ['ArrowUp', 'ArrowLeft']) {
    await page.getByRole('heading').click();
    await page.keyboard.press(key);
  }
  expect(await ticks(page)).toBe(2);
});
