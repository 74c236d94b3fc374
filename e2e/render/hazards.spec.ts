import { expect, test } from '@playwright/test';
import type { Game } from '@snakekit/react-snake/core';
import { loadHarness } from './page';

/** Of a cell's pixels, the least that must be like neither food nor floor. A shield's plate is the smallest. */
const LEAST_DISTINCT = 0.1;
/** Of the pixels of what kills, the least that must still show when an item shares its cell. */
const LEAST_UNCOVERED = 0.6;

test.beforeEach(({ page }) => loadHarness(page));

test('in every mode and pair, a cell that kills looks like neither food nor floor', async ({ page }) => {
  const sights = await page.evaluate(async () => {
    const { newGame, createGame, cloneGame, advance, greedy, view, painted, pixels, looks, board, modes } =
      window.harness;
    const SIDE = 24;

    function kills(game: Game, cell: number): boolean {
      const item = board.itemAt(game, cell);
      if (item && board.meaningOf(game, item) === 'harmful') return true;
      return [0, 1, 2, 3].some((heading) => {
        const from = board.neighbor(game, cell, board.opposite(heading));
        const move = from >= 0 && board.lookAhead(game, game.snakes[0]!, heading, { to: from, heading });
        return move && move.stop && move.to === cell;
      });
    }

    /** The first game and cell with each mix of contents that kills. */
    const found = new Map<string, { game: Game; cell: number }>();
    const names = Object.keys(modes);
    const mixes = names.flatMap((one, index) => [
      [one],
      ...names.slice(index + 1).map((other) => [one, other]),
    ]);
    for (const [seed, mix] of mixes.entries()) {
      let game: Game;
      try {
        game = newGame({ rules: { width: 11, height: 9, lives: 9, foodCount: 4, seed }, modes: mix });
      } catch {
        continue; // The engine refuses a few pairs.
      }
      while (game.status === 'playing' && game.tick < 150) {
        advance(game, greedy(game));
        for (const [cell, content] of game.grid.entries()) {
          if (!content && !game.tiles.has(cell)) continue;
          const things = [board.itemAt(game, cell), ...board.tilesAt(game, cell)].map((thing) => thing?.name);
          const built = [content & board.WALL && 'wall', content & board.BODY && 'body'];
          const key = [...things, ...built].filter(Boolean).sort().join('+');
          if (!found.has(key) && kills(game, cell)) found.set(key, { game: cloneGame(game), cell });
        }
      }
    }

    const style = { width: 11 * SIDE };
    const screen = view({ game: createGame({ width: 11, height: 9 }), style });
    await painted();
    const sights = [];
    for (const look of ['default', 'lcd']) {
      const theme = looks[look];
      await screen.show({ game: createGame({ width: 11, height: 9 }), theme, style });
      await painted();
      async function cellPixels(game: Game, cell: number): Promise<number[][]> {
        await screen.show({ game, theme, style });
        const { data, width } = pixels(screen.canvas());
        const { x, y } = board.cellOf(game, cell);
        return Array.from({ length: SIDE * SIDE }, (_, index) => {
          const at = 4 * ((y * SIDE + Math.floor(index / SIDE)) * width + x * SIDE + (index % SIDE));
          return [...data.subarray(at, at + 3)];
        });
      }
      const differ = (one: number[], other: number[]) =>
        one.some((value, at) => Math.abs(value - other[at]!) > 24);

      for (const [key, { game, cell }] of found) {
        const { x, y } = board.cellOf(game, cell);
        const start = { head: { x: (x + 5) % 11, y }, length: 1 };
        const plain = createGame({ width: 11, height: 9, seed: 1, start, foodAt: [{ x, y }] });
        const withoutItem = (full: Game) => {
          const copy = cloneGame(full);
          const item = board.itemAt(copy, cell);
          if (item && board.meaningOf(copy, item) === 'wanted') board.removeItem(copy as never, item);
          return copy;
        };
        const shown = await cellPixels(game, cell);
        const alone = await cellPixels(withoutItem(game), cell);
        const food = await cellPixels(plain, cell);
        const floor = await cellPixels(withoutItem(plain), cell);
        const own = [...alone.keys()].filter((at) => differ(alone[at]!, floor[at]!));
        sights.push({
          name: `${key} in ${look}`,
          distinct:
            shown.filter((pixel, at) => differ(pixel, food[at]!) && differ(pixel, floor[at]!)).length /
            SIDE ** 2,
          uncovered: own.filter((at) => !differ(shown[at]!, alone[at]!)).length / own.length,
        });
      }
    }
    return sights;
  });

  expect(sights.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['fire+food in default', 'bun+food in default', 'poison in lcd']),
  );
  expect(
    sights.filter(({ distinct, uncovered }) => !(distinct >= LEAST_DISTINCT && uncovered >= LEAST_UNCOVERED)),
  ).toEqual([]);
});

test("a kind of food does not lend its look to a mode's thing of the same name", async ({ page }) => {
  const magenta = await page.evaluate(async () => {
    const { newGame, advance, view, painted, pixels } = window.harness;
    const rules = { width: 12, height: 9, foods: [{ name: 'bun' }], foodAt: [{ x: 0, y: 0 }] };
    const game = newGame({ rules, modes: ['hotdog'] });
    advance(game);
    const theme = { art: { things: { bun: [{ path: 'M0 0h24v24H0z', color: '#f0f' }] } } };
    const { canvas } = view({ game, theme, style: { width: 120 } });
    await painted();
    const count = new Uint32Array(pixels(canvas()).data.buffer).filter(
      (pixel) => pixel === 0xffff00ff,
    ).length;
    return { count, buns: game.tiles.size };
  });
  expect(magenta.buns).toBeGreaterThan(0);
  expect(magenta.count).toBe(100);
});

test('on cells of two pixels, what kills is still seen over a food', async ({ page }) => {
  const colors = await page.evaluate(async () => {
    const { createGame, setTile, view, painted, colorAt } = window.harness;
    const lava = {
      name: 'lava',
      things: { lava: { meaning: 'obstacle', color: '#f0f', leavesFree: true } },
    } as const;
    const game = createGame({ width: 50, height: 50, foodAt: [{ x: 0, y: 0 }], modes: [lava] });
    for (const cell of [0, 1]) setTile(game as never, { cell, name: 'lava' });
    const { canvas } = view({ game, style: { width: 100 } });
    await painted();
    return [0.01, 0.03].map((x) => `${colorAt(canvas(), x, 0.01)}`);
  });
  expect(colors).toEqual(['255,0,255', '255,0,255']);
});
