import { describe, expect, it } from 'vitest';
import { addItem, indexOf } from '../../board';
import { advance, createGame, type Rules } from '../../index';
import { levels, parseLevel } from '../../levels';
import * as modes from '../../modes';
import { createAutopilot } from '../index';
import { play, playOn, seeds } from '../testing/play';

const movesToFirstMeal = (rules: Rules) => {
  const game = play({ ...rules, winLength: 4 }, createAutopilot(), 5000);
  expect(game.status).toBe('won');
  return game.tick;
};

describe('among walls and modes, the autopilot', () => {
  it('takes a portal where that is shorter', () => {
    const rules = parseLevel(`
      >1....#....
      ......#.1*.
      ...........
    `);
    expect(movesToFirstMeal(rules)).toBe(1);
  });

  it('crosses a wrapping edge where that is shorter', () => {
    const rules = parseLevel(`
      ^...#...*
      .........
      .........
    `);
    expect(movesToFirstMeal({ ...rules, edges: 'wrap' })).toBe(1);
  });

  it('leaves food in a dead end for food that it can survive', () => {
    const rules = parseLevel(`
      ###.......
      *..<......
      ###......*
    `);
    const game = play({ ...rules, foodCount: 2, winLength: 4 }, createAutopilot(), 100);
    expect([game.status, game.tick > 3]).toEqual(['won', true]);
  });

  it('ends a game that cannot go on, rather than circling for ever', () => {
    const rules = parseLevel(`
      ###...
      *..<..
      ###...
    `);
    const game = play(rules, createAutopilot(), 1000);
    expect([game.status, game.snakes[0].eaten > 0]).toEqual(['over', true]);
  });

  it('finds its way round a wall that is longer than it can see', () => {
    const walls = seeds(290).map((y) => ({ x: 150, y }));
    const rules = {
      width: 300,
      height: 300,
      walls,
      start: { head: { x: 140, y: 5 } },
      foodAt: [{ x: 160, y: 5 }],
    };
    expect(movesToFirstMeal(rules)).toBeLessThan(3000);
  });

  it('steps round something harmful', () => {
    const game = createGame({ ...parseLevel('>...*\n.....\n....#'), winLength: 4 });
    addItem(game, {
      cell: indexOf(game, { x: 2, y: 0 }),
      name: 'thorn',
      points: -5,
      growth: 0,
      tone: 'danger',
    });
    expect(playOn(game, createAutopilot(), 50).snakes[0].score).toBe(1);
  });

  it('goes for a prize before nearer food', () => {
    const game = createGame(parseLevel('>*....\n......\n#.....'));
    addItem(game, { cell: indexOf(game, { x: 5, y: 2 }), name: 'star', points: 9, growth: 0, tone: 'prize' });
    const pilot = createAutopilot();
    while (!game.snakes[0].score && game.tick < 50) advance(game, pilot(game, 0));
    expect([game.snakes[0].score, game.tick]).toEqual([9, 7]);
  });

  it('crosses its own body through a hole', () => {
    // .o..
    // Ho*.   The hole is to the right of the head.
    // oo.#
    const body = [
      [0, 1],
      [0, 2],
      [1, 2],
      [1, 1],
      [1, 0],
    ].map(([x, y]) => ({ x: x + 1, y }));
    const rules = { width: 6, height: 3, start: { body }, walls: [{ x: 5, y: 2 }], foodAt: [{ x: 3, y: 1 }] };
    expect(play({ ...rules, modes: [modes.cheese], winLength: 6 }, createAutopilot(), 50).tick).toBe(2);
  });

  it.each(Object.entries(levels))('lives through 60 foods on %s', (_name, rules) => {
    expect(play({ ...rules, winLength: 63 }, createAutopilot(), 10_000).status).toBe('won');
  });
});
