import {
  button,
  copied,
  expect,
  expectAccessible,
  expectStatus,
  game,
  onDesktopAndPhone,
  test,
} from './fixtures';

const svg = (name, color) => ({
  name,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0" fill="${color}"/></svg>`,
  ),
});

const BRAND = [svg('lemon-Cake.svg', '#f0f'), svg('Our Logo.svg', '#0b7a5b'), svg('mascot.svg', '#0ff')];
const CAKE_COLOR = '255,0,255';

const choose = (page, files) => page.getByLabel('Choose pictures').setInputFiles(files);
const code = (page) => page.getByRole('region', { name: 'Code' });
const food = (page, number) => page.getByRole('group', { name: `Food ${number}` }).first();

const expectOnBoard = (page, color) =>
  expect
    .poll(() =>
      game(page)
        .locator('canvas')
        .first()
        .evaluate((canvas, wanted) => {
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const [red, green, blue] = wanted.split(',').map(Number);
          return data.some(
            (part, at) => at % 4 === 0 && part === red && data[at + 1] === green && data[at + 2] === blue,
          );
        }, color),
    )
    .toBe(true);

onDesktopAndPhone((press) => {
  test('pictures become a game and its code, and outlast a reload', async ({ page, site }) => {
    await page.goto('./#/build');
    await choose(page, BRAND);
    await expect(button(page, 'Mascot: mascot.svg')).toBeVisible();
    await expect(food(page, 1).getByLabel('Name')).toHaveValue('lemon cake');
    await food(page, 1).getByLabel('Points').fill('5');
    await expectOnBoard(page, CAKE_COLOR);
    await expectAccessible(page);

    await page.reload();
    await expectOnBoard(page, CAKE_COLOR);
    const source = await copied(page, button(page, 'Copy code'));
    expect(source).toContain("{ name: 'lemon cake', points: 5 }");
    expect(source).toContain("'lemon cake': [{ image: '/lemon-Cake.svg' }]");
    expect(source).toContain("src: '/Our%20Logo.svg'");
    expect(source).toContain("body: '#0b7a5b'");
    expect(site.served.filter((file) => /Cake|Logo|mascot/.test(file))).toEqual([]);
    await press(button(page, 'Play it'));
    await expectStatus(page, 'playing');
  });
});

test('a huge or broken file gets a message, and the others go in', async ({ page }) => {
  await page.goto('./#/build');
  const png = async (side) =>
    Buffer.from(
      await page.evaluate(
        (width) =>
          Object.assign(document.createElement('canvas'), { width, height: width }).toDataURL().split(',')[1],
        side,
      ),
      'base64',
    );
  const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
  await choose(page, [
    file('notes.txt', Buffer.from('hello')),
    file('heavy.png', Buffer.alloc(10_000_001)),
    file('vast.png', await png(5100)),
    file('cut.png', (await png(400)).subarray(0, 200)),
    file('empty.svg', Buffer.alloc(0)),
    file('good.PNG', await png(8)),
  ]);
  await expect(page.getByRole('alert')).toHaveText([
    /notes.txt is not a PNG/,
    /heavy.png is over 10 MB/,
    /vast.png has over 25 megapixels/,
    /cut.png is damaged/,
    /empty.svg is damaged/,
  ]);
  await expect(button(page, 'Logo: good.PNG')).toBeVisible();
});

test('a file is added once, and another of its name does not replace it', async ({ page }) => {
  await page.goto('./#/build');
  for (const files of [BRAND, BRAND, [svg('lemon-Cake.svg', '#123')]]) await choose(page, files);
  await expect(page.getByLabel('Name', { exact: true })).toHaveCount(2);
  await expect(button(page, 'Food 2: lemon-Cake-2.svg')).toBeVisible();
  await button(page, 'Remove: Food 1').click();
  await button(page, 'Delete unused pictures (1)').click();
  await expect(code(page)).not.toContainText("'/lemon-Cake.svg'");
  await expect(food(page, 1).getByLabel('Name')).toHaveValue('lemon cake 2');
});

test('a link asks for its pictures, a drop fills them in, and blocked storage is owned up to', async ({
  page,
}) => {
  await page.addInitScript(() => (caches.open = () => Promise.reject(new Error('Blocked'))));
  await page.goto('./#/build?v=1&rules.foods.0.name=cake&brand.foods.0=lemon-Cake.svg');
  await expect(page.getByRole('alert')).toHaveText([/Not in this browser: lemon-Cake.svg/]);
  await expectStatus(page, 'ready');
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [BRAND[0].name, `${BRAND[0].buffer}`],
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toHaveText([/will not keep your pictures/]);
  await expect(page.getByLabel('Name', { exact: true })).toHaveCount(1);
  await expectOnBoard(page, CAKE_COLOR);
});

test('a food is added, named and given a picture by keyboard alone', async ({ page }) => {
  await page.goto('./#/build');
  await button(page, 'Add a food').press('Enter');
  await page.keyboard.type('tea');
  for (const key of ['Tab', 'ArrowUp', 'Shift+Tab', 'Shift+Tab', 'Enter', 'Tab'])
    await page.keyboard.press(key);
  await page.keyboard.insertText('🍵');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Food 1: 🍵')).toBeFocused();
  await expect(code(page)).toContainText("{ name: 'tea', points: 2 }");
  await expect(code(page)).toContainText("tea: [{ text: '🍵' }]");
});
