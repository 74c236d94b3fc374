import type { Page } from '@playwright/test';
import {
  ENDLESS,
  expect,
  expectStatus,
  heading,
  part,
  press,
  STEPWISE,
  test,
  ticks,
} from './testing/fixtures';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** How the matching elements look, as far as a rule could change it. */
const looks = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => {
    const names = `width height display color background-color padding margin border-top-width font-size font-style
      line-height letter-spacing word-spacing text-transform text-indent white-space fill stroke box-shadow direction`;
    return all.map((each) => {
      const style = getComputedStyle(each);
      return [
        each.getAttribute('class'),
        ...names.split(/\s+/).map((name) => style.getPropertyValue(name)),
      ].join();
    });
  });

const HOST_STYLES = {
  reset: 'body *{all:unset;display:revert}',
  elements: `button,span,canvas,svg,path,div div{margin:9px;padding:7px;border:3px solid;background:pink;color:red;
    font:italic 30px/3 serif;fill:red;stroke:red;width:50px;display:inline;text-transform:uppercase}`,
  states: 'button:hover,[type=button]{background:red;color:red;padding:20px}',
  scoped: '.prose button,.prose span,.prose svg,.prose>*>div{margin:1em;color:red;height:auto}',
  preflight: `@layer theme,base,utilities;@layer base{*,::before{margin:0;padding:0;border:0 solid;box-sizing:border-box}
    svg,canvas{display:block;max-width:100%;height:auto}button{font:inherit;background:none}}`,
  inherited: `body{font:italic 40px/3 serif;letter-spacing:4px;word-spacing:9px;text-indent:3em;white-space:pre;
    text-transform:uppercase;color:red;direction:rtl}`,
};

test("the host's styles do not reach the game", async ({ page, open }) => {
  const lookUnder = async (css: string) => {
    await open({ dpad: 'always' }, { css, body: '<div id="slot" class="prose"></div>' });
    await part(page, 'start').hover();
    return looks(page, '[data-snake-game],[data-snake-game] *');
  };
  const plain = await lookUnder('');
  for (const [name, css] of Object.entries(HOST_STYLES))
    expect.soft(await lookUnder(css), name).toEqual(plain);
});

test("the game's styles reach neither the page nor the host's children", async ({ page, open }) => {
  const body =
    '<div id="slot"></div><p class="sk-label sk-card">Text<button>Go</button><canvas></canvas></p>';
  await open(undefined, { body, css: 'input{padding:5px;border:3px solid}' });
  const before = await looks(page, 'p,p *');
  await page.evaluate(() => kit.show({ children: kit.h('input') }));
  expect(await looks(page, 'p,p *')).toEqual(before);
  await expect(page.locator('input')).toHaveCSS('padding', '5px');
  await page.locator('input').click();
  await page.keyboard.type('wasd pr');
  await expect(page.locator('input')).toHaveValue('wasd pr');
  await expectStatus(page, 'ready');
});

test('a host rearranges the parts, draws the board, and styles by class, variable and attribute', async ({
  page,
  open,
}) => {
  const css = `.bar{height:70px;background:rgb(1,2,3)} .mine{--snake-field:rgb(4,5,6);color:rgb(7,8,9)}
    .mine [data-part=start]{border-radius:1px}`;
  await open(undefined, { css });
  await page.evaluate((props) => {
    const { h, SnakeRoot, SnakeBoard, SnakeOverlay, SnakeHud } = kit;
    const Moves = () => h('output', null, kit.useSnakeSnapshot().tick);
    const board = h(SnakeBoard, { drawing: h(Moves) }, h(SnakeOverlay));
    kit.render(h(SnakeRoot, { ...props, className: 'mine' }, board, h(SnakeHud, { className: 'bar' })));
  }, STEPWISE);
  await expect(part(page, 'hud')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(part(page, 'hud')).toHaveCSS('height', '70px');
  await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(4, 5, 6)');
  await expect(part(page, 'root')).toHaveCSS('color', 'rgb(7, 8, 9)');
  await expect(part(page, 'start')).toHaveCSS('border-radius', '1px');
  await part(page, 'start').click();
  await part(page, 'hud').click();
  await press(page, 'ArrowUp', 'ArrowLeft');
  await expect(page.locator('output')).toHaveText('2');
});

test('an enclosing form, label or link does not act on play', async ({ page, open }) => {
  for (const body of [
    '<form action="#sent" id="slot"></form>',
    '<label><input><div id="slot"></div></label>',
    '<label id="slot"></label>',
    '<a href="#followed" id="slot"></a>',
  ]) {
    await open(STEPWISE, { body });
    await part(page, 'start').click();
    await part(page, 'board').click();
    await press(page, 'Enter', 'ArrowUp');
    expect(await heading(page), body).toBe('up');
    expect(page.url()).not.toMatch(/[#?]/);
  }
});

test('is styled and playable in a shadow root', async ({ page, open }) => {
  await open();
  await page.evaluate((props) => {
    const shadow = document.querySelector('#slot')!.attachShadow({ mode: 'open' });
    kit.show(props, shadow.appendChild(document.createElement('div')));
  }, STEPWISE);
  await expect(part(page, 'root')).toHaveCSS('width', '640px');
  await part(page, 'start').click();
  await press(page, 'ArrowUp');
  expect(await heading(page)).toBe('up');
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
});

test('is styled and playable through a portal to an iframe', async ({ page, open }) => {
  await open(undefined, {
    body: '<div id="slot"></div><iframe width="500" height="600" srcdoc="<body>"></iframe>',
  });
  await page.evaluate((props) => {
    const { body } = document.querySelector('iframe')!.contentDocument!;
    kit.render(kit.createPortal(kit.h(kit.SnakeGame, props), body));
  }, STEPWISE);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('[data-snake-game]')).toHaveCSS('display', 'flex');
  await frame.getByRole('button', { name: 'Play' }).click();
  await press(page, 'ArrowUp');
  await expect(frame.getByRole('status')).toContainText('Heading: up');
});

test('hydrates and plays under a strict Content-Security-Policy', async ({ page, open, site }) => {
  const props = { ...ENDLESS, sound: true, theme: { radius: 3 } };
  await open(undefined, {
    body: `<div id="slot">${site.renderOnServer(props)}</div>`,
    headers: {
      'content-security-policy': "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'",
    },
  });
  await page.evaluate((given) => kit.hydrate(given), props);
  await part(page, 'start').click();
  await expect(part(page, 'root')).toHaveCSS('border-radius', '3px');
  await expect.poll(() => ticks(page)).toBeGreaterThan(2);
});

test('makes no request, no global and nothing in storage', async ({ page, open }) => {
  const traces = () =>
    page.evaluate(() => [Object.keys(window), localStorage.length, document.head.innerHTML]);
  await open();
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
  const before = await traces();
  const requests: string[] = [];
  page.on('request', (request) => request.url().endsWith('favicon.ico') || requests.push(request.url()));
  await page.evaluate(() => kit.show({ sound: true, rules: { speed: 60 } }));
  await page.evaluate(() => kit.game.start());
  await expect.poll(() => page.evaluate(() => kit.game.snapshot().status)).toBe('over');
  expect(await traces()).toEqual(before);
  expect(requests).toEqual([]);
});

test('speaks the locale, and a right-to-left page does not mirror the controls', async ({ page, open }) => {
  await open(undefined, { body: '<div id="slot" dir="rtl"></div>', css: '*{direction:rtl}' });
  await page.evaluate(() =>
    kit.show({ locale: kit.locales.zhHant, strings: { play: 'Go' }, dpad: 'always' }),
  );
  await expect(part(page, 'root')).toHaveAttribute('lang', 'zh-Hant');
  await expect(part(page, 'start')).toHaveText('Go');
  const x = async (direction: string) =>
    (await page.locator(`[data-direction=${direction}]`).boundingBox())!.x;
  expect(await x('left')).toBeLessThan(await x('right'));
});

test("the end of a bot's game leaves the focus in the host's field", async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    const { h, SnakeRoot, SnakeBoard } = kit;
    const props = { bot: () => undefined, autoStart: true, rules: { speed: 60 } };
    kit.render(h(SnakeRoot, props, h(SnakeBoard), h('input')));
    document.querySelector('input')!.focus();
  });
  await expectStatus(page, 'over');
  await expect(page.locator('input')).toBeFocused();
});

test("the game follows the page's own light and dark switch, or else the system's", async ({
  page,
  open,
}) => {
  const field = () => part(page, 'board').evaluate((board) => getComputedStyle(board).backgroundColor);
  await open({});
  const light = await field();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await field();
  expect(dark).not.toBe(light);

  await open({}, { css: 'html{color-scheme:light}.night{color-scheme:dark}' });
  expect(await field()).toBe(light);
  await page.evaluate(() => document.body.classList.add('night'));
  expect(await field()).toBe(dark);

  await open(undefined, { css: '#slot{color-scheme:light}' });
  await page.evaluate(() => kit.show({}, document.querySelector('#slot')!.attachShadow({ mode: 'open' })));
  expect(await field()).toBe(light);
});
