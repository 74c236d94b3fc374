import { describe, expect, it } from 'vitest';
import { addItem, indexOf, setWall, WALL } from '../../board';
import { advance, createGame, type Rules } from '../../index';
import { levels, parseLevel } from '../../levels';
import * as modes from '../../modes';
import { createAutopilot } from '../index';
import { fillOf, play, playOn, seeds } from '../testing/play';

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

  it('gives up when its mirror image would hit a wall on the way to the only food', () => {
    const game = createGame({
      width: 8,
      height: 6,
      foodAt: [{ x: 7, y: 5 }],
      start: { head: { x: 3, y: 1 } },
      modes: [modes.mirror],
    });
    // Each wall stops the other snake, so between them they shut off both corners, after the food was placed.
    setWall(game, indexOf(game, { x: 1, y: 0 }), WALL);
    setWall(game, indexOf(game, { x: 7, y: 4 }), WALL);
    playOn(game, createAutopilot(), 2000);
    expect([game.status, game.tick > 500]).toEqual(['over', true]);
  });

  it('brings every pair of modes to an end, alone or against itself', () => {
    const all = Object.values(modes);
    const pairs = all.flatMap((mode, index) => all.slice(index + 1).map((other) => [mode, other]));
    const endless = pairs.flatMap((pair, seed) =>
      [1, 2].flatMap((players) => {
        const rules = { width: 7, height: 6, modes: pair, players, seed, winLength: 12 };
        const { status } = play(rules, Array(players).fill(createAutopilot()), 5000);
        return status === 'playing' ? `${pair.map((mode) => mode.name)} for ${players}` : [];
      }),
    );
    expect(endless).toEqual([]);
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

  it.each([
    ['bonus', 1],
    ['cheese', 1],
    ['peaceful', 1],
    ['runaway', 1],
    ['twin', 0.8],
    ['mirror', 0.8],
    ['poison', 0.8],
    ['bricks', 0.5],
    ['portals', 0.4],
    ['statues', 0.2],
  ] as const)('fills a small board with %s to at least %d', (name, least) => {
    const games = seeds(4).map((seed) =>
      play({ width: 10, height: 8, modes: [modes[name]], seed }, createAutopilot(), 20_000),
    );
    expect(games.map((game) => game.status)).not.toContain('playing');
    expect(games.reduce((sum, game) => sum + fillOf(game), 0) / games.length).toBeGreaterThanOrEqual(least);
  });
});
