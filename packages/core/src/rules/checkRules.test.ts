import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, type Rules, SnakeError, snapshot } from '..';
import { poison, twin } from '../modes';
import { anyRules, startOrSkip } from '../testing/arbitraries';
import { at, cells } from '../testing/play';

const circular: Record<string, unknown> = {};
circular.self = circular;

test.each<[unknown, string]>([
  [null, 'rules must be an object, got null'],
  [[], 'rules must be an object'],
  [{ width: -3 }, 'rules.width must be a whole number from 2 to 1000, got -3'],
  [{ width: 2.5 }, 'got 2.5'],
  [{ width: '20' }, 'got "20"'],
  [{ width: circular }, 'got an object'],
  [{ height: NaN }, 'rules.height must be a whole number from 2 to 1000, got NaN'],
  [{ height: 1001 }, 'rules.height'],
  [{ widht: 20 }, 'rules.widht must be left out, as the only fields are width, height'],
  [{ seed: Infinity }, 'rules.seed must be a finite number or a string'],
  [{ seed: 'x'.repeat(1001) }, 'x…'],
  [{ edges: 'wrapped' }, 'rules.edges must be one of solid, wrap, got "wrapped"'],
  [{ speed: 0 }, 'rules.speed must be a number from 0.01 to 100000, got 0'],
  [{ speed: null }, 'rules.speed'],
  [{ speed: { min: 5, max: 4 } }, 'rules.speed.max must be a number from 5'],
  [{ speed: { every: 0 } }, 'rules.speed.every'],
  [{ speed: { by: 'time' } }, 'rules.speed.by'],
  [{ speed: { start: 3 } }, 'rules.speed.start must be left out'],
  [{ lives: 0 }, 'rules.lives'],
  [{ players: 5 }, 'rules.players must be a whole number from 1 to 4'],
  [{ width: 2, height: 2, players: 4 }, 'rules.players must be few enough to fit'],
  [{ winLength: 3 }, 'rules.winLength must be more than the starting length, 3, got 3'],
  [{ winLength: 289 }, 'rules.winLength must be a whole number from 2 to 288'],
  [{ foodCount: 0 }, 'rules.foodCount'],
  [{ foodAt: [at(18, 0)] }, 'rules.foodAt[0].x must be a whole number from 0 to 17, got 18'],
  [{ foodAt: [[1, 2]] }, 'rules.foodAt[0] must be an object'],
  [{ walls: at(1, 1) }, 'rules.walls must be an array'],
  [{ walls: Array(1) }, 'rules.walls[0] must be an object, got undefined'],
  [{ walls: Array(2e6) }, 'rules.walls must be an array of 0 to 1000000 items'],
  [{ portals: [cells('1,1')] }, 'rules.portals[0] must be an array of 2 items'],
  [{ portals: [cells('1,1 1,1')] }, 'rules.portals[0] must be clear of walls and other portals'],
  [{ portals: [cells('1,1 2,2')], walls: cells('2,2') }, 'rules.portals[0] must be clear'],
  [{ timeLimit: 0 }, 'rules.timeLimit'],
  [{ start: null }, 'rules.start must be an object'],
  [{ start: [] }, 'rules.start must be an array of 1 to 4 items'],
  [{ start: { head: 'middle' } }, 'rules.start.head must be one of center, random'],
  [{ start: { head: at(0, 16) } }, 'rules.start.head.y'],
  [{ start: { head: at(1, 1) } }, 'rules.start.length must be at most 2 to fit behind that head'],
  [{ start: { head: at(5, 5) }, walls: cells('5,5') }, 'rules.start.head must be on the board and clear'],
  [{ start: { direction: 'east' } }, 'rules.start.direction must be one of up, right, down, left'],
  [{ start: { length: 0 } }, 'rules.start.length'],
  [{ start: { coiled: 1 } }, 'rules.start.coiled must be a boolean, got 1'],
  [{ start: { body: [] } }, 'rules.start.body must be an array of 1 to 287 items'],
  [{ start: { body: cells('1,1'), length: 3 } }, 'rules.start.length must be left out'],
  [{ start: { body: cells('1,1 3,1') } }, 'rules.start.body[1] must be next to the cell before it'],
  [{ start: { body: cells('1,1 2,1 1,1') } }, 'rules.start.body[2] must be on the board and clear'],
  [{ start: [{ head: at(5, 5) }, { head: at(4, 5) }] }, 'rules.start[1].head must be on the board and clear'],
  [{ start: [{}, { lenght: 2 }], players: 1 }, 'rules.start[1].lenght must be left out'],
  [{ width: 2, height: 2, walls: cells('0,0') }, 'rules.start must be shorter in all than the 3 cells'],
  [{ modes: ['twin'] }, 'rules.modes[0] must be an object, got "twin"'],
  [{ modes: [{}] }, 'rules.modes[0].name must be a string'],
  [{ modes: [{ name: 'mine', onEaten() {} }] }, 'rules.modes[0].onEaten must be left out'],
  [{ modes: [{ name: 'mine', update: true }] }, 'rules.modes[0].update must be a function'],
  [{ modes: [twin, poison, twin] }, 'rules.modes must be free of repeated names, got "twin"'],
])('bad rules %# are refused', (rules, message) => {
  expect(() => createGame(rules as Rules)).toThrow(SnakeError);
  expect(() => createGame(rules as Rules)).toThrow(message);
});

test('any value in any field starts a game or throws a SnakeError', () => {
  const fields = Object.keys(createGame().rules);
  fc.assert(
    fc.property(
      fc.constantFrom(...fields),
      fc.anything({ withBigInt: true, withSparseArray: true }),
      (field, value) => {
        try {
          createGame({ [field]: value });
        } catch (error) {
          expect(error).toBeInstanceOf(SnakeError);
          expect((error as Error).message).toContain(`rules.${field}`);
        }
      },
    ),
    { seed: 6, numRuns: 1500 },
  );
});

test("a game's checked rules start the same game again", () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      const game = startOrSkip(rules);
      expect(createGame(game.rules)).toEqual(game);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a game keeps its own copy of the rules, and leaves the given ones alone', () => {
  const walls = cells('2,2 1,1 1,1');
  const game = createGame({ walls });
  expect(walls).toEqual(cells('2,2 1,1 1,1'));
  walls[0].x = 9;
  expect([game.rules.walls, snapshot(game).walls]).toEqual([cells('1,1 2,2'), cells('1,1 2,2')]);
});
