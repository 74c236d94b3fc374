import { describe, expect, test } from 'vitest';
import { advance, createGame, type Rules, snapshot, step, type Turn } from '..';
import { at, bodyOf, cells, gameOn, play, tourTurn } from '../testing/play';

const lane = (rules: Rules = {}) =>
  createGame({ width: 6, height: 3, start: { head: at(2, 1) }, foodAt: cells('0,0 1,0'), ...rules });

describe('a move', () => {
  test.each([1, 2, 3])('ignores a turn straight back at length %i', (length) => {
    const game = lane({ start: { head: at(2, 1), length } });
    play(game, 'L');
    expect(snapshot(game).snakes[0].body[0]).toEqual(at(3, 1));
  });

  test('keeps the tail in place on the move that eats', () => {
    const game = lane({ foodAt: cells('3,1 0,0') });
    expect(play(game, '.')).toEqual([
      { type: 'eat', snake: 0, cell: at(3, 1), name: 'food', points: 1 },
      { type: 'item', cell: at(0, 0), name: 'food' },
    ]);
    expect(bodyOf(game)).toBe('3,1 2,1 1,1 0,1');
  });

  test('may follow the tail into the cell it leaves', () => {
    const game = lane({ start: { body: cells('2,1 2,2 3,2 3,1') } });
    expect(play(game, 'RDLURDLU')).toEqual([]);
    expect(bodyOf(game)).toBe('2,1 2,2 3,2 3,1');
  });

  test('unrolls a coiled start', () => {
    const game = lane({ start: { head: at(2, 1), coiled: true } });
    expect(bodyOf(game)).toBe('2,1 2,1 2,1');
    play(game, '.');
    expect(bodyOf(game)).toBe('3,1 2,1 2,1');
  });

  test('passes a wrapping edge', () => {
    const game = lane({ edges: 'wrap' });
    play(game, '....');
    expect(bodyOf(game)).toBe('0,1 5,1 4,1');
  });

  test('comes out of the far side of a portal, through any that follow', () => {
    const game = gameOn('>1...*\n.12...\n...2..');
    play(game, '.');
    expect(bodyOf(game)).toBe('4,2 0,0 0,0');
  });

  test('that is plain returns the same empty list each time', () => {
    const game = lane();
    expect(advance(game)).toBe(advance(game, 'up'));
  });

  test.each(['UP', 'north', '', 3, {}, ['up', 'back']])('refuses the turn %j and changes nothing', (turn) => {
    const game = lane();
    expect(() => advance(game, turn as Turn)).toThrow(/^turn must be one of up, right, down, left/);
    expect(game.tick).toBe(0);
  });
});

describe('a crash', () => {
  test('costs a life and puts the snake back at its start, with its score', () => {
    const game = lane({ lives: 2, foodAt: cells('3,1 0,0') });
    expect(play(game, '....').slice(-2)).toEqual([
      { type: 'crash', snake: 0, cell: at(5, 1), cause: 'edge' },
      { type: 'reshape', snake: 0 },
    ]);
    expect(snapshot(game).snakes).toEqual([
      { body: cells('2,1 1,1 0,1'), direction: 'right', score: 1, lives: 1 },
    ]);
  });

  test('on the last life leaves the snake on its last legal cells, and later moves change nothing', () => {
    const game = lane();
    expect(play(game, '....').at(-1)).toEqual({ type: 'end', status: 'over', reason: 'crash' });
    const last = snapshot(game);
    expect(bodyOf(game)).toBe('5,1 4,1 3,1');
    expect(play(game, 'UL')).toEqual([]);
    expect(snapshot(game)).toEqual(last);
  });
});

describe('a game', () => {
  test.each([0, 1, 2, 3, 4])('that fills a 4 × 4 board is won exactly once (seed %i)', (seed) => {
    const game = createGame({ width: 4, height: 4, seed, start: { head: at(2, 0) } });
    const events = Array.from({ length: 300 }, () => advance(game, tourTurn(game))).flat();
    expect(events.filter(({ type }) => type === 'end')).toEqual([
      { type: 'end', status: 'won', reason: 'length' },
    ]);
    expect(new Set(bodyOf(game).split(' ')).size).toBe(16);
    expect(snapshot(game).food).toEqual([]);
  });

  test('with sealed cells puts no food there and is won without them', () => {
    const game = gameOn('>.#..\n..#..');
    for (const letter of 'RDLURDLU') {
      expect(snapshot(game).food.filter(({ x }) => x > 1)).toEqual([]);
      play(game, letter);
    }
    expect(game.status).toBe('won');
  });

  test('is won at the winning length', () => {
    const game = lane({ winLength: 5, foodAt: cells('3,1 4,1') });
    play(game, '...');
    expect(snapshot(game)).toMatchObject({ status: 'won', tick: 2 });
  });

  test('ends on the very move that uses up its time', () => {
    const game = lane({ edges: 'wrap', speed: 10, timeLimit: 3 });
    expect(play(game, '.'.repeat(40))).toEqual([{ type: 'end', status: 'over', reason: 'time' }]);
    expect(snapshot(game)).toMatchObject({ tick: 30, timeLeft: 0 });
  });

  test('follows its speed curve up to the limit', () => {
    const game = lane({ speed: { base: 3, add: 2, max: 6 }, foodAt: cells('3,1 4,1') });
    const next = step(game);
    expect([game.speed, next.speed, step(next).speed]).toEqual([3, 5, 6]);
  });
});

describe('step', () => {
  test('leaves its game as it was, so that two futures can branch from it', () => {
    const game = lane({ foodAt: [at(3, 1)] });
    const before = structuredClone(game);
    const [eating, turning] = [step(game), step(game, 'down')];
    expect(game).toEqual(before);
    expect([bodyOf(eating), bodyOf(turning)]).toEqual(['3,1 2,1 1,1 0,1', '2,2 2,1 1,1']);
    expect(step(game)).toEqual(eating);
  });
});

test('a snapshot is plain JSON that shares nothing with its game', () => {
  const game = gameOn('>1.#\n*.1.', { timeLimit: 5 });
  const taken = snapshot(game);
  const text = JSON.stringify(taken);
  expect(JSON.parse(text)).toStrictEqual(taken);
  for (const cell of [...taken.walls!, ...taken.portals!.flat(), ...taken.food]) cell.x = 9;
  expect(JSON.stringify(snapshot(game))).toBe(text);
});
