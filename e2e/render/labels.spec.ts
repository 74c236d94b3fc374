import { expect, test } from '@playwright/test';
import type { Setup } from './harness';
import { loadHarness } from './page';

const WORDS = ['Schmetterling', 'Donaudampfschifffahrtsgesellschaftskapitänsmütze', 'ما هذا؟', '蝴蝶'];
const SCATTERED = [
  [2, 2],
  [17, 0],
  [9, 12],
  [0, 15],
];
const SIDE_BY_SIDE = [
  [7, 4],
  [8, 4],
  [9, 4],
  [10, 4],
];

const quiz = (cells: number[][]): Setup => ({
  size: 304,
  rules: {
    seed: 1,
    lives: 9,
    restock: false,
    foodAt: cells.map(([x, y], index) => ({ x: x!, y: y!, label: WORDS[index] })),
  },
});

test.beforeEach(({ page }) => loadHarness(page));

for (const [name, cells] of Object.entries({ scattered: SCATTERED, 'side by side': SIDE_BY_SIDE })) {
  test(`on a phone, ${name} labels cover no head, item or other label, and leave no trace`, async ({
    page,
  }) => {
    const { faults, moves, traces } = await page.evaluate(async (setup) => {
      const { mount, pixels, board } = window.harness;
      let now = 1000;
      performance.now = () => now;
      const view = mount(setup);
      const { game, canvas } = view;
      const context = canvas.getContext('2d')!;
      const side = () => canvas.width / game.width;

      /** Where each bubble was last drawn. A sprite is drawn with a size, and a bubble without. */
      const bubbles = new Map<HTMLCanvasElement, DOMRect>();
      const { drawImage } = context;
      context.drawImage = (...args: unknown[]) => {
        const [image, x, y] = args as [HTMLCanvasElement, number, number];
        if (args.length === 3) bubbles.set(image, new DOMRect(x, y, image.width, image.height));
        Reflect.apply(drawImage, context, args);
      };
      function isOnCanvas([image, box]: [HTMLCanvasElement, DOMRect]): boolean {
        const inner = [8, 3, box.width - 16, box.height - 6] as const;
        const own = image.getContext('2d')!.getImageData(...inner).data;
        const shown = context.getImageData(box.x + inner[0], box.y + inner[1], inner[2], inner[3]).data;
        return own.every((value, at) => Math.abs(value - shown[at]!) < 3);
      }
      const overlap = (one: DOMRect, other: DOMRect) =>
        one.left < other.right - 1 &&
        other.left < one.right - 1 &&
        one.top < other.bottom - 1 &&
        other.top < one.bottom - 1;
      function boxOf(cell: number): DOMRect {
        const { x, y } = board.cellOf(game, cell);
        return new DOMRect(x * side(), y * side(), side(), side());
      }

      const faults = [];
      await window.harness.painted();
      while (game.status === 'playing' && game.tick < 200) {
        const whole = [...bubbles].filter(isOnCanvas).map(([, box]) => box);
        const clear = [board.cellAt(game.snakes[0]!, 0), ...game.items.map(({ cell }) => cell)].map(boxOf);
        if (whole.length !== game.items.length) faults.push(`${whole.length} labels on move ${game.tick}`);
        for (const box of whole) {
          if ([...whole, ...clear].some((other) => other !== box && overlap(box, other)))
            faults.push(`a label covers something on move ${game.tick}`);
        }
        await view.move();
        now += 2000;
        await view.frame(1);
      }
      const last = pixels(canvas).data;
      await view.repaint();
      const traces = pixels(canvas).data.filter((value, at) => value !== last[at]).length;
      return { faults, moves: game.status === 'won' && game.tick, traces };
    }, quiz(cells));
    expect(faults).toEqual([]);
    expect(moves).toBeGreaterThan(8);
    expect(traces).toBe(0);
  });
}

test('a label is written whole, at a size that can be read and in its own direction', async ({ page }) => {
  const [inGame, onCard] = await page.evaluate(async (setup) => {
    const { mount, painted, pictureOf, encodeReplay } = window.harness;
    const written: { text: string; size: number; direction: string }[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      written.push({ text, size: Number(/([\d.]+)px/.exec(this.font)![1]), direction: this.direction });
      fillText.call(this, text, x, y);
    };
    mount(setup);
    await painted();
    const inGame = written.splice(0);
    await pictureOf(encodeReplay(setup.rules!, []));
    return [inGame, written];
  }, quiz(SCATTERED));

  for (const lines of [inGame!, onCard!]) {
    for (const word of WORDS) expect(lines.map(({ text }) => text).join('')).toContain(word);
    expect(lines.filter(({ direction }) => direction === 'rtl').map(({ text }) => text)).toEqual(['ما هذا؟']);
    expect(Math.min(...lines.map(({ size }) => size))).toBeGreaterThanOrEqual(13);
  }
});

test('fog hides the label of an item that it hides', async ({ page }) => {
  const written = await page.evaluate(async () => {
    const written: string[] = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => void written.push(text);
    const foodAt = [
      { x: 7, y: 5, label: 'near' },
      { x: 17, y: 15, label: 'far' },
    ];
    window.harness.mount({ fog: 3, rules: { restock: false, foodAt, start: { head: { x: 5, y: 5 } } } });
    await window.harness.painted();
    return written;
  });
  expect(written).toEqual(['near']);
});
