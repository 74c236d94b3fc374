import { describe, expect, test } from 'vitest';
import { advance, createGame, type Mode, type Rules, snapshot, step } from '..';
import { addItem, itemAt, lookAhead } from '../board';
import { parseLevel } from '../levels';
import { locks } from '../modes';
import { at, cells, field, gameOn, play, tourTurn } from '../testing/play';

const foods = [{ name: 'bean' }, { name: 'cake', points: 5, growth: 0, weight: 0 }];
const cake = { ...at(3, 1), kind: 'cake', label: 'Kuchen' };
const boardOf = (width, height) =>
  Array.from({ length: width * height }, (_, cell) => at(cell % width, Math.floor(cell / width)));

describe('placed food', () => {
  test('has its kind and label, on the board and when it is eaten', () => {
    const game = field([], '0,0', { foods, foodAt: [cake] });
    expect(snapshot(game).food).toEqual([cake]);
    expect(advance(game)[0]).toMatchObject({ type: 'eat', kind: 'cake', label: 'Kuchen', points: 5 });
    expect(snapshot(game).food).toStrictEqual([
      { x: expect.any(Number), y: expect.any(Number), kind: 'bean' },
    ]);
  });

  test('keeps them if its cell is taken, and in a lock', () => {
    expect(snapshot(createGame({ foods, foodAt: [cake], walls: [at(3, 1)] })).food).toMatchObject([
      { kind: 'cake', label: 'Kuchen' },
    ]);
    expect(snapshot(createGame({ foods, foodAt: [cake], modes: [locks] })).items[0]).toMatchObject({
      name: 'lock',
      label: 'Kuchen',
    });
  });

  const odd = { ...at(1, 1), colour: 'red' };
  test.each<[Rules, string]>([
    [{ foodAt: [odd] }, 'rules.foodAt[0].colour must be left out, as the only fields are x, y, kind, label'],
    [{ walls: [odd] }, 'rules.walls[0].colour must be left out, as the only fields are x, y,'],
    [{ portals: [[at(0, 0), odd]] }, 'rules.portals[0][1].colour'],
    [{ start: { head: odd } }, 'rules.start.head.colour'],
    [{ start: { body: [odd] } }, 'rules.start.body[0].colour'],
    [{ start: { body: cells('1,1'), length: 4 } }, 'rules.start.length must be left out'],
    [{ foodAt: [cake] }, 'rules.foodAt[0].kind must be the name of one of rules.foods, got "cake"'],
    [{ foodAt: [{ ...at(1, 1), label: ' ' }] }, 'rules.foodAt[0].label must be a text of 1 to 1000'],
    [{ foodAt: [{ x: 1 }] }, 'rules.foodAt[0].y must be a whole number'],
    [{ restock: 'false' }, 'rules.restock must be a boolean'],
    [{ restock: false, foodAt: cells('1,1 1,1') }, 'rules.foodAt[1] must be on floor of its own'],
    [{ restock: false, foodAt: cells('1,1'), walls: cells('1,1') }, 'rules.foodAt[0] must be on floor'],
    [{ ...parseLevel('>..#*\n...#.'), restock: false }, 'that a snake can reach'],
  ])('bad rules are refused (%#)', (rules, message) => {
    expect(() => createGame(rules)).toThrow(message);
  });
});

describe('without restocking', () => {
  test('all the food lies there, none is added, and the last wins', () => {
    const game = field([], '3,1 4,1 5,1', { restock: false });
    play(game, '.');
    expect(snapshot(game).food).toEqual(cells('4,1 5,1'));
    expect(play(game, '..').at(-1)).toEqual({ type: 'end', status: 'won', reason: 'cleared' });
  });

  test('the last food wins on the last move of a time limit', () => {
    const game = field([], '4,1', { restock: false, speed: 1, timeLimit: 2 });
    play(game, '..');
    expect(game.endReason).toBe('cleared');
  });

  test('among several players, the highest score wins', () => {
    const game = gameOn('>..*.\n.....\n>**..', { restock: false });
    play(game, '...');
    expect([game.winner, game.endReason]).toEqual([1, 'cleared']);
  });

  test('food under a snake waits there, also after a lost life', () => {
    const game = field([], '1,1 9,5', { restock: false, lives: 2 });
    play(game, 'U.');
    expect([game.snakes[0].lives, snapshot(game).food]).toEqual([1, cells('1,1 9,5')]);
    play(game, 'DLU');
    expect(snapshot(game).food).toEqual(cells('9,5'));
  });

  test('a tail that lies on food does not make way, as the meal holds it', () => {
    const game = createGame({
      restock: false,
      start: { body: cells('0,0 1,0 1,1 0,1') },
      foodAt: cells('0,1'),
    });
    expect(lookAhead(game, game.snakes[0], 2).stop).toBe('body');
    expect(advance(game, 'down')[0]).toMatchObject({ type: 'crash', cause: 'body' });
  });

  test('a mode may bring the food, and the game is won when it brings no more', () => {
    const feeder: Mode = {
      name: 'feeder',
      update(game) {
        if (!game.foodLeft && game.tick < 3)
          addItem(game, { cell: 15 + game.tick, name: 'food', points: 1, growth: 0 });
      },
    };
    const game = field([feeder], '0,0', { restock: false, foodAt: [] });
    play(game, '.....');
    expect([game.tick, game.endReason]).toEqual([3, 'cleared']);
  });

  test('an empty board is not won', () => {
    expect(step(createGame({ restock: false, timeLimit: 9 })).status).toBe('playing');
  });

  test('clearing 10,000 foods reads only a few items for each', () => {
    const start = { head: at(0, 0), length: 1 };
    const crumbs = [{ name: 'crumb', growth: 0 }];
    const game = createGame({
      width: 100,
      height: 100,
      start,
      restock: false,
      foods: crumbs,
      foodAt: boardOf(100, 100),
    });
    let reads = 0;
    const get = (items, key) => (reads++, items[key]);
    Object.assign(game, { items: new Proxy(game.items, { get }) });
    expect(itemAt(game, 9999).cell).toBe(9999);
    while (game.status === 'playing') advance(game, tourTurn(game));
    expect([game.endReason, game.snakes[0].score]).toEqual(['cleared', 10_000]);
    expect(reads).toBeLessThan(10 * 10_000);
  });

  test('a bot that sorts the items does no harm', () => {
    const game = field([], '3,1 4,1 5,1 9,5', { restock: false });
    game.items.reverse();
    play(game, '..');
    expect(snapshot(game).food).toEqual(cells('5,1 9,5'));
  });
});
