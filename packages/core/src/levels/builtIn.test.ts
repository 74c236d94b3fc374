import { describe, expect, test } from 'vitest';
import { neighbor, PORTAL, SEALED, WALL } from '../board';
import { createGame } from '../index';
import { play } from '../testing/play';
import { formatLevel, levels, parseLevel } from './index';

describe.each(Object.entries(levels))('%s', (_, level) => {
  test('survives a round trip through text', () => {
    expect(parseLevel(formatLevel(level))).toEqual(level);
  });

  test('has no sealed cell, no dead end and no portal that leads into a wall', () => {
    const game = createGame(level);
    const bare = createGame({ ...level, portals: [] });
    const isFloor = (cell: number) => cell >= 0 && !(game.grid[cell] & (WALL | PORTAL));
    game.grid.forEach((content, cell) => {
      expect(content & SEALED).toBe(0);
      if (!isFloor(cell)) return;
      const ways = [0, 1, 2, 3].filter((way) => isFloor(neighbor(game, cell, way)));
      expect(ways.length).toBeGreaterThan(1);
      expect(ways).toEqual(
        expect.arrayContaining([0, 1, 2, 3].filter((way) => game.portals.has(neighbor(bare, cell, way)))),
      );
    });
  });

  test('gives the player eight moves before the first turn', () => {
    const game = createGame(level);
    play(game, '.'.repeat(8));
    expect(game.status).toBe('playing');
  });
});
