import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { boardOf, isLevel, newLevel, withBoard } from '../model/level/level';
import { put } from '../model/level/rows';
import release from '../testing/release-0.1.json';
import { stubStorage } from '../testing/storage';
import { applyStep } from './step';
import { applyStroke, beginStroke, extendStroke, TOOLS } from './stroke';

afterEach(() => vi.unstubAllGlobals());

async function openSiteWith(items) {
  stubStorage(items);
  return (await import('./shelf')).savedShelf;
}

test.each([release.stored['snakekit:draft'], ...release.raggedDrafts])(
  'draft %# of the release opens with every cell, and work on it is saved',
  async (draft) => {
    const items = { 'snakekit:draft': draft };
    const rows = JSON.parse(draft).data;
    const width = Math.max(...rows.map((row) => row.length));
    (await openSiteWith(items)).update(({ levels }) => ({ levels: [{ ...levels[0], name: 'Mine' }] }));

    const [level] = (await openSiteWith(items)).get().levels;
    expect(level.name).toBe('Mine');
    expect(boardOf(level)).toEqual(rows.map((row) => row.padEnd(width, '.')));
    expect(items['snakekit:draft']).toBe(draft);
  },
);

const level = newLevel('A', ['>...', '....', '...#']);
const drawn = (on, x, y) => withBoard(on, put(boardOf(on), { x, y }, '#'));
const shelfOf = (...levels) => ({ levels });

test('a smaller board keeps what lies beyond it, also when it is drawn on', () => {
  const small = drawn({ ...level, width: 2, height: 2 }, 1, 1);
  expect(boardOf({ ...small, width: 5, height: 3 })).toEqual(['>....', '.#...', '...#.']);
});

test("undo takes back one step, and leaves another tab's later work and unknown fields", () => {
  const mine = drawn(level, 1, 0);
  const theirs = { ...drawn({ ...mine, width: 5 }, 4, 1), name: 'B', goal: { eat: 5 } };
  const other = newLevel('C', ['..', '..']);
  const { levels } = applyStep({ from: shelfOf(mine), to: shelfOf(level) }, shelfOf(theirs, other));
  expect(boardOf(levels[0])).toEqual(['>....', '....#', '...#.']);
  expect(levels).toMatchObject([{ name: 'B', goal: { eat: 5 } }, other]);
});

test('undoing a new level removes it only if nobody has worked on it since', () => {
  const undo = { from: shelfOf(level), to: shelfOf() };
  expect(applyStep(undo, shelfOf(level)).levels).toEqual([]);
  expect(applyStep(undo, shelfOf(drawn(level, 1, 1))).levels).toEqual([drawn(level, 1, 1)]);
});

test('a snake that is placed while the first lies beyond the edge takes its place', () => {
  const small = { ...newLevel('', ['...', '..>']), width: 2 };
  expect(withBoard(small, ['#.', '..']).cells).toEqual(['#..', '..>']);
  expect(withBoard(small, ['>.', '..']).cells).toEqual(['>..', '...']);
});

test('the snake tool moves a snake, and the rival tool adds one', () => {
  const press = (tool) => applyStroke(['v..', '...'], beginStroke(tool, ['v..', '...'], { x: 2, y: 1 }));
  expect(press('snake')).toEqual(['...', '..v']);
  expect(press('rival')).toEqual(['v..', '..>']);
});

test('any strokes, on a board that is resized under them, leave a level that can be stored and undone', () => {
  const side = fc.integer({ min: 2, max: 9 });
  const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) });
  const strokes = fc.array(fc.tuple(fc.constantFrom(...TOOLS), cell, side, side, cell));
  fc.assert(
    fc.property(strokes, (all) => {
      let before = level;
      for (const [tool, from, width, height, to] of all) {
        const stroke = beginStroke(tool, boardOf(before), from);
        if (!stroke) continue;
        const resized = { ...before, width, height };
        const after = withBoard(resized, applyStroke(boardOf(resized), extendStroke(stroke, to)));
        expect(isLevel(after)).toBe(true);
        const undone = applyStep(
          { from: shelfOf(after), to: shelfOf(before) },
          shelfOf({ ...after, name: 'B' }),
        );
        expect(boardOf(undone.levels[0])).toEqual(boardOf(before));
        before = after;
      }
    }),
    { seed: 1 },
  );
});
