import { ENGINES, expect, test } from './testing/fixtures';
import { type Box, type Layout, measure, type Measures, SCREENS } from './testing/layouts';

const right = (box: Box) => box.left + box.width;
const bottom = (box: Box) => box.top + box.height;

function expectToFit({ root, board, pads }: Measures, layout: Layout, name: string): void {
  const { width = 18, height = 16, players = 1 } = layout.props?.rules ?? {};
  expect.soft([root.width, root.height].map(Math.round), name).toEqual(layout.size);
  expect.soft(board.width / width / (board.height / height), `${name}: square cells`).toBeCloseTo(1, 2);
  expect.soft(Math.max(board.width / root.width, board.height / root.height), name).toBeGreaterThan(0.6);
  for (const box of [board, ...pads]) {
    const margins = [box.left, box.top, root.width - right(box), root.height - bottom(box)];
    expect.soft(Math.min(...margins), `${name}: inside the root`).toBeGreaterThan(0);
  }
  expect.soft(pads, name).toHaveLength(layout.pads ? players : 0);
  for (const pad of pads) {
    const beside = Math.max(pad.left - right(board), board.left - right(pad));
    const gap = layout.pads === 'below' ? pad.top - bottom(board) : beside;
    expect.soft(gap, `${name}: the pads ${layout.pads} the board`).toBeGreaterThan(0);
  }
}

function largestDifference(one: Measures, other: Measures): number {
  const numbersOf = ({ root, board, pads }: Measures) =>
    [root, board, ...pads].flatMap(({ left, top, width, height }) => [left, top, width, height]);
  const others = numbersOf(other);
  return Math.max(...numbersOf(one).map((value, index) => Math.abs(value - others[index]!)));
}

for (const { name: screen, viewport, layouts } of SCREENS) {
  test(`on ${screen}, every engine fits each container as Chromium does`, async ({ visit }) => {
    const inChromium = new Map<string, Measures>();
    for (const engine of ENGINES) {
      const tab = await visit(engine, {}, viewport);
      for (const [container, layout] of Object.entries(layouts)) {
        const measures = await tab.evaluate(measure, layout);
        const name = `${container} in ${engine}`;
        expectToFit(measures, layout, name);
        if (engine === 'chromium') inChromium.set(container, measures);
        else expect.soft(largestDifference(measures, inChromium.get(container)!), name).toBeLessThan(1);
      }
    }
  });
}

for (const engine of ENGINES) {
  test(`in ${engine}, a game in a dialog follows a change of its board`, async ({ visit }) => {
    const tab = await visit(engine, { body: '<dialog id="slot"></dialog>' });
    const heights = await tab.evaluate(async () => {
      document.querySelector('dialog')!.showModal();
      const heights = [];
      for (const height of [12, 16, 12]) {
        kit.show({ rules: { width: 18, height } });
        await kit.frames();
        heights.push(document.querySelector('[data-part=root]')!.clientHeight);
      }
      return heights;
    });
    expect(heights).toEqual([475, 617, 475]);
  });
}
