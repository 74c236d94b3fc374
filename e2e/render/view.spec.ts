import { expect, type Page, test } from '@playwright/test';
import { loadHarness } from './page';

test.beforeEach(({ page }) => loadHarness(page));

for (const modes of [
  ['portals', 'gates', 'powerUps'],
  ['dimensions', 'bridges', 'twin'],
  ['bricks', 'arrows', 'magnet'],
]) {
  test(`a game that is advanced is drawn as a new copy of it is, with ${modes}`, async ({ page }) => {
    const { wrong, pictures } = await page.evaluate(async (modes) => {
      const { newGame, greedy, advance, cloneGame, view, painted, pixels } = window.harness;
      const game = newGame({ rules: { width: 9, height: 7, lives: 9, foodCount: 2, seed: 1 }, modes });
      const style = { width: 180 };
      const [advanced, copied] = [view({ game, style }), view({ game: cloneGame(game), style })];
      const wrong = [];
      const pictures = new Set();
      await painted();
      for (let render = 1; render <= 40 && game.status === 'playing'; render++) {
        for (let moves = render % 9 ? 1 : 3; moves--;) advance(game, greedy(game));
        await advanced.show({ game, style });
        await copied.show({ game: cloneGame(game), style });
        const [one, other] = [advanced, copied].map((each) => pixels(each.canvas()).data.join());
        if (one !== other) wrong.push(game.tick);
        pictures.add(one);
      }
      return { wrong, pictures: pictures.size };
    }, modes);
    expect(wrong).toEqual([]);
    expect(pictures).toBeGreaterThan(20);
  });
}

const canvasSize = (page: Page, style: object) =>
  page.evaluate(async (style) => {
    const { newGame, view, painted } = window.harness;
    document.body.style.width = '500px';
    const { canvas } = view({ game: newGame({ rules: { width: 10, height: 5 } }), style });
    await painted();
    return [canvas().width, canvas().height];
  }, style);

test('cells are square, whatever box it is given', async ({ page }) => {
  expect(await canvasSize(page, {})).toEqual([500, 250]);
  expect(await canvasSize(page, { height: 100 })).toEqual([200, 100]);
  expect(await canvasSize(page, { width: 300, height: 300 })).toEqual([300, 150]);
  expect(await canvasSize(page, { float: 'left' })).toEqual([240, 120]);
});

test('with a progress, the head is between its cells', async ({ page }) => {
  const places = await page.evaluate(async () => {
    const { newGame, advance, view, painted, centreOf } = window.harness;
    const game = newGame({ rules: { width: 10, height: 5, start: { head: { x: 4, y: 2 } } } });
    const theme = { art: { head: [{ path: 'M12 12h.01', line: 5, color: '#0ff' }], pupils: [], mouth: [] } };
    const { show, canvas } = view({ game, theme, progress: 1 });
    await painted();
    advance(game, 'right');
    const places = [];
    for (const progress of [0.25, 0.75, 0.5]) {
      await show({ game, theme, progress });
      places.push(Math.round((centreOf(canvas(), [0, 255, 255]).x * 10 - 0.5) * 20) / 20);
    }
    return places;
  });
  expect(places).toEqual([4.25, 4.75, 4.5]);
});

test("a mode's tile is drawn in its colours, turned, and gives way to the theme's", async ({ page }) => {
  const halves = await page.evaluate(async () => {
    const { createGame, setTile, view, painted, colorAt } = window.harness;
    const sprite = [{ path: 'M0 0h24v12H0z', color: '#f00' }];
    const game = createGame({
      width: 10,
      height: 10,
      foodAt: [{ x: 9, y: 9 }],
      modes: [
        {
          name: 'flags',
          things: { flag: { meaning: 'floor', sprite } },
          setup: (game) => setTile(game, { cell: 0, name: 'flag', heading: 1 }),
        },
      ],
    });
    const plain = { colors: { field: '#fff' }, art: { checker: 'field' } };
    const themed = { ...plain, art: { ...plain.art, things: { flag: [{ ...sprite[0], color: '#00f' }] } } };
    const views = [plain, themed].map((theme) => view({ game, theme }));
    await painted();
    return views.map(({ canvas }) => [0.025, 0.075].map((x) => `${colorAt(canvas(), x, 0.075)}`));
  });
  expect(halves).toEqual([
    ['255,255,255', '255,0,0'],
    ['255,255,255', '0,0,255'],
  ]);
});

test("a mode's bad sprite is named, and the rest is drawn", async ({ page }) => {
  const { errors, body } = await page.evaluate(async () => {
    const { createGame, view, painted, centreOf } = window.harness;
    const errors: string[] = [];
    const things = { rock: { meaning: 'obstacle', sprite: 'M0 0h9v9' as never } } as const;
    const { canvas } = view({
      game: createGame({ modes: [{ name: 'rocks', things }] }),
      theme: { colors: { body: '#f0f' } },
      onError: ({ message }) => errors.push(message),
    });
    await painted();
    return { errors, body: centreOf(canvas(), [255, 0, 255]) };
  });
  expect(errors).toEqual([expect.stringContaining('rocks.things.rock.sprite must be')]);
  expect(body.x).toBeGreaterThan(0);
});

test("a mode's colour that a canvas cannot resolve is named", async ({ page }) => {
  const errors = await page.evaluate(async () => {
    const { createGame, view, painted } = window.harness;
    const errors: string[] = [];
    const things = { ice: { meaning: 'floor', color: 'light-dark(#27b, #9df)' } } as const;
    view({
      game: createGame({ modes: [{ name: 'rink', things }] }),
      onError: ({ message }) => errors.push(message),
    });
    await painted();
    return errors;
  });
  expect(errors).toEqual([expect.stringContaining('rink.things.ice.color must be')]);
});

test('the last tile of a snake with no tube stays whole as it slides up to a corner', async ({ page }) => {
  const colors = await page.evaluate(async () => {
    const { createGame, advance, view, painted, colorAt } = window.harness;
    const body = [2, 1, 0].map((x) => ({ x, y: 0 }));
    const game = createGame({ width: 5, height: 5, start: { body }, foodAt: [{ x: 4, y: 4 }] });
    const art = { checker: 'field', tube: [], segment: [{ path: 'M6 6h12v12H6z', color: '#f00' }] };
    const props = { game, theme: { colors: { field: '#fff' }, art }, style: { width: 500 } };
    advance(game, 'down');
    const { canvas, show } = view(props);
    await painted();
    advance(game);
    await show({ ...props, progress: 0.5 });
    // The tile is astride the line between the cells 1 and 2.
    return [1.85, 2.15].map((x) => `${colorAt(canvas(), x / 5, 0.1)}`);
  });
  expect(colors).toEqual(['255,0,0', '255,0,0']);
});
