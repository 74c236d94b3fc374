import { describe, expect, test } from 'vitest';
import { advance, createGame, snapshot } from '..';
import { isFood, removeItem } from '../board';
import { bonus, bricks, peaceful, poison } from '../modes';
import { at, cells, gameOn, play } from '../testing/play';

test.each([
  ['an open', { width: 4, height: 4 }, 13],
  ['a crowded', { width: 12, height: 12, start: { body: snaking(12, 139) } }, 5],
])('food is equally likely on each free cell of %s board', (_, rules, free) => {
  const draws = 400 * free;
  const counts = new Map<string, number>();
  for (let seed = 0; seed < draws; seed++) {
    const key = JSON.stringify(snapshot(createGame({ ...rules, seed })).food);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(free);
  // Four standard deviations either way.
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(80);
});

function snaking(width: number, length: number) {
  return Array.from({ length }, (_, index) => {
    const y = Math.floor(index / width);
    return at(y % 2 ? width - 1 - (index % width) : index % width, y);
  });
}

test('listed foods come in order, and one whose cell is taken goes elsewhere', () => {
  const game = createGame({ start: { head: at(2, 0) }, foodAt: cells('3,0 4,0 2,0 9,9') });
  const placed = play(game, '..').flatMap((event) => (event.type === 'item' ? [event.cell] : []));
  expect(placed).toHaveLength(2);
  expect(placed[0]).toEqual(at(4, 0));
  expect(cells('4,0 3,0 2,0 1,0 0,0 9,9')).not.toContainEqual(placed[1]);
});

test('more foods than cells fill the board, and no more', () => {
  expect(snapshot(createGame({ width: 3, height: 3, foodCount: 50 })).food).toHaveLength(6);
});

/** Takes the food away on every move, so that many come in a short game. */
const hasty = { name: 'hasty', onEnter: (game) => removeItem(game, game.items.find(isFood)) };

/** The first foods of a game, in which the snake takes the same turns over and over. */
function foodsOf(rules, count, turns = [undefined]) {
  const game = createGame({ edges: 'wrap', ...rules, modes: [hasty, peaceful, ...(rules.modes ?? [])] });
  return Array.from({ length: count }, (_, move) => {
    advance(game, turns[move % turns.length]);
    return snapshot(game).food[0];
  });
}

const foods = [
  { name: 'bean', weight: 3 },
  { name: 'never', weight: 0 },
  { name: 'cake', points: 5, growth: 2 },
];

test('a seed gives the same foods by any route and with any modes, but for those whose cells are taken', () => {
  const rules = { seed: 'a day', foods, start: { length: 12 } };
  const one = foodsOf(rules, 400);
  const other = foodsOf({ ...rules, modes: [poison, bonus, bricks] }, 400, ['up', 'right']);
  expect(other.map(({ kind }) => kind)).toEqual(one.map(({ kind }) => kind));
  const moved = one.filter(({ x, y }, index) => x !== other[index].x || y !== other[index].y);
  // The two snakes lie on about a twelfth of the board.
  expect(moved.length).toBeGreaterThan(5);
  expect(moved.length).toBeLessThan(55);
});

describe('kinds of food', () => {
  test('come by weight, on the cells of plain food', () => {
    const drawn = foodsOf({ foods }, 2000);
    const share = (name) => drawn.filter(({ kind }) => kind === name).length / drawn.length;
    expect(share('never')).toBe(0);
    expect(Math.abs(share('cake') - 0.25)).toBeLessThan(0.04);
    expect(drawn.map(({ x, y }) => ({ x, y }))).toStrictEqual(foodsOf({}, 2000));
  });

  test.each([0, 3])('give their points and a growth of %i, and raise the speed', (growth) => {
    const game = gameOn('..>*......\n..........', {
      foods: [{ name: 'cake', points: 5, growth }],
      speed: { base: 2 },
    });
    expect(play(game, '.')[0]).toMatchObject({ type: 'eat', name: 'food', kind: 'cake', points: 5 });
    const { snakes, food, speed } = snapshot(game);
    expect([snakes[0].score, snakes[0].body.length, food.length, speed]).toEqual([5, 3 + growth, 1, 3]);
  });

  test.each([
    [['bean'], 'rules.foods[0]'],
    [[{}], 'rules.foods[0].name'],
    [[{ name: 'a' }, { name: 'a' }], 'rules.foods'],
    [[{ name: 'a', weight: 0 }], 'rules.foods'],
    [[{ name: 'a', points: NaN }], 'rules.foods[0].points'],
    [[{ name: 'a', growth: -1 }], 'rules.foods[0].growth'],
    [[{ name: 'a', score: 2 }], 'rules.foods[0].score'],
  ])('are refused by field, case %#', (bad, field) => {
    expect(() => createGame({ foods: bad })).toThrow(expect.objectContaining({ code: 'invalid', field }));
  });
});

test('food keeps to the cells that the modes allow, and comes anyway if they allow none', () => {
  const only = (allows) => ({ name: 'only', allowsFood: (_game, cell) => allows(cell) });
  const drawn = foodsOf({ foodAt: cells('5,5 5,5'), modes: [only((cell) => cell < 2)] }, 40);
  expect(new Set(drawn.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['0,0', '1,0']));
  expect(snapshot(createGame({ modes: [only(() => false)] })).food).toHaveLength(1);
});

test('food leaves the room of a player who is out, and comes there no more', () => {
  const level = '>.......\n########\n>.......\n########\n>#....*.\n........';
  for (let seed = 0; seed < 20; seed++) {
    const game = gameOn(level, { seed, foodCount: 3 });
    for (let move = 0; move < 4; move++) {
      advance(game);
      expect(snapshot(game).food.map(({ y }) => y < 4)).toEqual([true, true, true]);
    }
  }
});
