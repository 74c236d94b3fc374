import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt, cellOf, headingAt, indexOf, moveItem, neighbor, neighborsOf, WALL } from '../board';
import { advance, createGame, type Game, type Mode, snapshot } from '../index';
import { anyRules, startOrSkip } from '../testing/arbitraries';
import { at, bodyOf, cells, crashes, field, gameOn, greedyTurns, play, tourTurn } from '../testing/play';
import { bonus, bricks, cheese, mirror, peaceful, poison, portals, runaway, statues, twin } from './index';

test.each([poison, portals, bonus, runaway])('a small board can be filled with $name', (mode) => {
  const game = createGame({ width: 4, height: 4, modes: [peaceful, mode], start: { head: at(2, 0) } });
  const source = { random: 1 };
  while (game.status === 'playing' && game.tick < 5000) {
    advance(game, game.snakes[0].waiting ? greedyTurns(game, source) : tourTurn(game));
  }
  expect(game.status).toBe('won');
});

describe('bricks', () => {
  test('every second food leaves a wall', () => {
    const game = field([bricks], '3,1 4,1 5,1 6,1');
    expect([...'....'].map((move) => (play(game, move), game.wallCount))).toEqual([0, 1, 1, 2]);
  });

  test('no brick leaves a pocket with one door, where food could not be survived', () => {
    const hasOnlyDoor = (game) => {
      const floor = [...game.grid.keys()].filter((cell) => !(game.grid[cell] & WALL));
      return floor.some((door) => {
        const reached = new Set([floor.find((cell) => cell !== door)]);
        for (const cell of reached) {
          for (const next of neighborsOf(game, cell))
            if (next !== door && floor.includes(next)) reached.add(next);
        }
        return reached.size < floor.length - 1;
      });
    };
    const crowded = (seed: number, version?: 1) => {
      const game = createGame({ width: 10, height: 8, modes: [bricks], seed, ...(version && { version }) });
      bricks.update(game, { foods: 60 });
      return game;
    };
    const games = [0, 1, 2, 3, 4].map((seed) => crowded(seed));
    expect(Math.min(...games.map((game) => game.wallCount))).toBeGreaterThan(15);
    expect(games.filter(hasOnlyDoor)).toEqual([]);
    expect([0, 1, 2, 3, 4].some((seed) => hasOnlyDoor(crowded(seed, 1)))).toBe(true);
  });

  test('no brick lands next to a head or cuts the board', () => {
    let laid = 0;
    fc.assert(
      fc.property(anyRules, fc.subarray<Mode>([twin, portals, mirror]), (rules, others) => {
        const modes = [bricks, peaceful, ...others];
        const game = startOrSkip({ ...rules, modes, timeLimit: undefined, winLength: undefined });
        const source = { random: 1 };
        while (game.status === 'playing' && game.tick < 200) {
          for (const event of advance(game, greedyTurns(game, source))) {
            if (event.type !== 'wall') continue;
            laid++;
            const floor = new Set(game.snakes.map((snake) => cellAt(snake, 0)));
            for (const head of floor) {
              const { x, y } = cellOf(game, head);
              expect(Math.abs(x - event.cell.x) + Math.abs(y - event.cell.y)).toBeGreaterThan(1);
            }
            for (const cell of floor) {
              for (const next of neighborsOf(game, cell)) if (!(game.grid[next] & WALL)) floor.add(next);
            }
            expect(floor.size).toBe(game.room);
          }
        }
      }),
      { seed: 8, numRuns: 200 },
    );
    expect(laid).toBeGreaterThan(200);
  });
});

describe('portals', () => {
  test('the head comes out of the other food, and a new pair appears', () => {
    const game = field([portals], '3,1 8,5 0,7 1,7');
    play(game, '..');
    expect(bodyOf(game)).toBe('9,5 8,5 2,1 1,1');
    expect(snapshot(game)).toMatchObject({ food: cells('0,7 1,7'), snakes: [{ score: 1 }] });
    expect(game.items.map(({ pair }) => pair)).toEqual([0, 0]);
  });

  test('two snakes that enter both ends at once change places', () => {
    const game = field([portals], '3,1 3,5', { start: [{ body: cells('2,1') }, { body: cells('2,5') }] });
    play(game, '.');
    expect([bodyOf(game), bodyOf(game, 1)]).toEqual(['3,5 2,1', '3,1 2,5']);
    expect(game.items).toHaveLength(2);
  });

  test('with one free cell the food is plain', () => {
    const game = createGame({ width: 2, height: 2, modes: [portals] });
    play(game, '.');
    expect(game.status).toBe('won');
  });
});

describe('twin', () => {
  test('eating swaps head and tail', () => {
    const game = field([twin], '5,1 0,7');
    play(game, '....');
    expect(bodyOf(game)).toBe('1,1 2,1 3,1 4,1');
  });

  test('a new head that would face the edge turns along it', () => {
    const game = field([twin], '3,1 9,7');
    expect(crashes(game, '..')).toEqual([]);
    expect(bodyOf(game)).toBe('0,0 0,1 1,1 2,1');
  });

  test('a coil moves to the new tail', () => {
    const game = gameOn('..>*..\n......', { modes: [twin] });
    play(game, '.');
    expect(bodyOf(game)).toBe('2,0 3,0 3,0 3,0');
  });

  test('a body through a portal turns round in one piece', () => {
    const game = gameOn('..>1..\n......\n.1.*..', { modes: [twin] });
    play(game, '..');
    const [snake] = game.snakes;
    expect(bodyOf(game)).toBe('2,0 2,2 3,2 3,2');
    expect(neighbor(game, cellAt(snake, 1), headingAt(snake, 0))).toBe(cellAt(snake, 0));
  });
});

describe('runaway', () => {
  test('food steps diagonally every third move and bounces off the edges', () => {
    const game = createGame({
      width: 3,
      height: 3,
      modes: [runaway, peaceful],
      start: { body: cells('2,0') },
      foodAt: cells('0,0'),
    });
    const path = [0, 1, 2, 3].map(() => (play(game, '...'), snapshot(game).food[0]));
    expect(path).toEqual(cells('1,1 2,2 1,1 0,0'));
  });
});

describe('poison', () => {
  function poisoned(length: number) {
    for (let seed = 0; ; seed++) {
      const game = field([poison], '0,7', { seed, start: { head: at(5, 1), length } });
      if (snapshot(game).items![0].x === 8 && snapshot(game).items![0].y === 1) return game;
    }
  }

  test.each([
    [5, '8,1 7,1 6,1'],
    [2, '8,1'],
    [1, '8,1'],
  ])('shortens a snake of %i and scores nothing', (length, body) => {
    const game = poisoned(length);
    play(game, '...');
    expect(bodyOf(game)).toBe(body);
    expect(snapshot(game)).toMatchObject({
      status: 'playing',
      snakes: [{ score: 0 }],
      items: [{ name: 'poison' }],
    });
  });

  test('each food has a double with a shape of its own', () => {
    const game = field([poison], '3,1', { foodCount: 3 });
    play(game, '.');
    expect(game.items.filter(({ name, shape }) => name === 'poison' && shape)).toHaveLength(3);
  });
});

describe('cheese', () => {
  test('the head crosses the body at a hole, and only there', () => {
    const loopAt = (x: number) =>
      crashes(field([cheese], '0,7', { start: { head: at(x, 1), length: 6 } }), 'DLU');
    expect(loopAt(7)).toEqual([]);
    expect(loopAt(8)).toMatchObject([{ cause: 'body' }]);
  });
});

describe('statues', () => {
  test('a meal leaves the body in stone, which stands and then crumbles from the tail', () => {
    const game = field([statues, peaceful], '3,1 0,7');
    play(game, '.'.repeat(40));
    expect(snapshot(game).walls).toEqual(cells('0,1 1,1 2,1 3,1'));
    play(game, 'D');
    expect(snapshot(game).walls).toEqual(cells('1,1 2,1 3,1'));
    play(game, '...');
    expect(snapshot(game).walls).toBeUndefined();
  });

  test('stone kills, and falls with the crash so that the start is clear', () => {
    const game = field([statues], '3,1 0,7', { lives: 2 });
    expect(crashes(game, '.DLU')).toMatchObject([{ cause: 'wall' }]);
    expect([bodyOf(game), game.wallCount]).toEqual(['2,1 1,1 0,1', 0]);
  });
});

describe('mirror', () => {
  const turned = (game: Game, snake: number) =>
    snapshot(game).snakes[snake].body.map(({ x, y }) => at(game.width - 1 - x, game.height - 1 - y));

  test.each([[[]], [[twin]], [[poison]], [[cheese]]])(
    'the two stay exact images of each other with %j',
    (others) => {
      for (let seed = 0; seed < 10; seed++) {
        const game = createGame({ seed, foodCount: 20, lives: 5, modes: [mirror, ...others] });
        const source = { random: seed };
        while (game.status === 'playing' && game.tick < 100) {
          advance(game, greedyTurns(game, source));
          expect(snapshot(game).snakes[1].body).toEqual(turned(game, 0));
        }
        expect(game.snakes[0].score).toBeGreaterThan(0);
      }
    },
  );

  test('what the image eats counts for the player, and its crash costs one life', () => {
    const game = field([mirror], '8,6 0,7', { lives: 3, walls: cells('6,6') });
    expect(crashes(game, '...')).toMatchObject([{ snake: 1, cause: 'wall' }]);
    expect(snapshot(game).snakes[0]).toMatchObject({ score: 1, lives: 2, body: cells('2,1 1,1 0,1') });
  });

  test.each([
    ['opposite a wall', '5,5', { walls: cells('6,2') }],
    ['in the very middle, where the heads would meet', '6,4', { width: 13, height: 9 }],
    ['opposite no cell, as the image starts aside', '3,7', { walls: cells('9,6') }],
  ])('food does not stay %s', (_, place, rules) => {
    expect(snapshot(field([], place, rules)).food).toEqual(cells(place));
    expect(snapshot(field([mirror], place, rules)).food).not.toEqual(cells(place));
  });

  test('food does not stay in a corner that a wall and the image of another shut off together', () => {
    const rules = { walls: cells('1,0 11,6'), start: { head: at(4, 2) } };
    expect(snapshot(field([], '0,0', rules)).food).toEqual(cells('0,0'));
    for (const corner of ['0,0', '11,7']) {
      expect(snapshot(field([mirror], corner, rules)).food).not.toEqual(cells(corner));
    }
  });

  test('a win does not need the very middle', () => {
    const body = cells('2,1 2,2 1,2');
    const game = createGame({ width: 3, height: 3, start: { body }, modes: [mirror] });
    play(game, 'U');
    expect(game.status).toBe('won');
  });

  test('food moves when a brick lands opposite it', () => {
    let bricksLaid = 0;
    for (let seed = 0; seed < 30; seed++) {
      const game = createGame({
        width: 10,
        height: 8,
        seed,
        lives: 9,
        foodCount: 6,
        modes: [mirror, bricks],
      });
      const source = { random: seed };
      while (game.status === 'playing' && game.tick < 150) {
        advance(game, greedyTurns(game, source));
        if (game.status !== 'playing') break;
        expect(game.items.filter(({ cell }) => game.grid[79 - cell] & WALL)).toEqual([]);
      }
      bricksLaid += game.wallCount;
    }
    expect(bricksLaid).toBeGreaterThan(100);
  });

  test.each([2, 3, 4])('%i players each get an image that lies in full and can set off', (players) => {
    const game = createGame({ players, modes: [mirror] });
    expect(game.snakes.map(({ size }) => size)).toEqual(Array(2 * players).fill(3));
    expect(snapshot(game).snakes[players + 1].body).toEqual(turned(game, players));
    expect(crashes(game, '.')).toEqual([]);
  });

  test('a board too small for both is refused', () => {
    expect(() => createGame({ width: 3, height: 2, modes: [mirror] })).toThrow(
      'shorter in all than the 6 cells',
    );
  });
});

describe('bonus', () => {
  function afterFiveFoods() {
    const game = field([bonus, peaceful], '3,1 4,1 5,1 6,1 7,1 0,7');
    play(game, '....');
    expect(snapshot(game).items).toBeUndefined();
    play(game, '.');
    return { game, creature: game.items.find(({ name }) => name === 'bonus')! };
  }

  test('catching the creature scores what it is worth, and adds no length', () => {
    const { game, creature } = afterFiveFoods();
    moveItem(game, creature, indexOf(game, at(10, 1)));
    play(game, '...');
    expect(snapshot(game).snakes[0]).toMatchObject({ score: 5 + 9, body: { length: 8 } });
  });

  test('the creature loses worth as its countdown runs, then leaves', () => {
    const { game, creature } = afterFiveFoods();
    expect(creature).toMatchObject({ points: 10, timeLeft: 1 });
    play(game, '.'.repeat(10));
    expect(creature).toMatchObject({ points: 5, timeLeft: 0.5 });
    play(game, '.'.repeat(10));
    expect(snapshot(game).items).toBeUndefined();
  });
});

describe('peaceful', () => {
  test('a blocked snake waits, and may then turn either way', () => {
    const game = field([peaceful], '0,7', { walls: cells('3,1 2,0') });
    expect(play(game, '..U')).toEqual([]);
    expect(bodyOf(game)).toBe('2,1 1,1 0,1');
    play(game, 'D');
    expect(bodyOf(game)).toBe('2,2 2,1 1,1');
  });

  test('a snake in a dead end draws in its tail, turns round and leaves with its length', () => {
    const game = gameOn('..####\n..>...\n*.####', { modes: [peaceful] });
    play(game, '.'.repeat(8));
    expect(bodyOf(game)).toBe('3,1 4,1 5,1');
  });

  test('a snake that follows a waiting one waits too', () => {
    const game = field([peaceful], '0,7', {
      start: ['9,1 8,1', '11,1 10,1'].map((body) => ({ body: cells(body) })),
    });
    play(game, '.');
    expect([bodyOf(game), bodyOf(game, 1)]).toEqual(['9,1 8,1', '11,1 10,1']);
  });
});
