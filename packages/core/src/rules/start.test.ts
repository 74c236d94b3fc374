import { expect, test } from 'vitest';
import { canTurn, isWayClear } from '../board';
import { advance, createGame, snapshot } from '..';
import { levels } from '../levels';
import { audit } from '../testing/audit';
import { at, bodyOf, cells, gameOn, play } from '../testing/play';

const sides = [2, 3, 4, 5, 6, 7, 8, 9, 12, 1000];
const boards = sides.flatMap((width) => sides.slice(0, -1).map((height) => ({ width, height })));

test.each(['solid', 'wrap'] as const)(
  'the default start lies in full and can move on, with %s edges',
  (edges) => {
    for (const board of [...boards, { width: 2, height: 1000 }]) {
      const game = createGame({ ...board, edges });
      expect(new Set(bodyOf(game).split(' ')).size).toBe(3);
      expect(snapshot(game).snakes[0].direction).toBe('right');
      expect(advance(game).map(({ type }) => type)).not.toContain('crash');
    }
  },
);

test.each([2, 3, 4])(
  '%i players start wherever they fit, each with a way out if there is room',
  (players) => {
    for (const board of boards) {
      const area = board.width * board.height;
      if (area <= 3 * players) {
        expect(() => createGame({ ...board, players })).toThrow(/^rules\.(start|players) must be/);
        continue;
      }
      const game = createGame({ ...board, players });
      expect(audit(game)).toEqual([]);
      if (area < 6 * players) continue;
      for (const snake of game.snakes) {
        const ways = [0, 1, 2, 3].filter((way) => canTurn(snake, way) && isWayClear(game, snake, way));
        expect(ways, JSON.stringify(board)).toContain(snake.heading);
      }
    }
  },
);

test('four default starts are the same, turned by quarters', () => {
  const bodies = snapshot(createGame({ width: 12, height: 12, players: 4 })).snakes.map(({ body }) => body);
  const turned = bodies.map((body) => body.map(({ x, y }) => at(11 - y, x)));
  expect(turned).toEqual([2, 3, 1, 0].map((seat) => bodies[seat]));
});

test('a random head keeps five cells clear of each edge, and uses all the rest', () => {
  const heads = Array.from({ length: 200 }, (_, seed) =>
    bodyOf(createGame({ width: 13, height: 12, seed, start: { head: 'random', length: 1 } })),
  );
  expect([...new Set(heads)].sort()).toEqual(['5,5', '5,6', '6,5', '6,6', '7,5', '7,6']);
});

test('a default start stays out of a sealed pocket', () => {
  const game = gameOn('###.....\n..#.....\n..#.....\n..#.....\n###.....');
  expect(snapshot(game).snakes[0].body.every(({ x }) => x > 2)).toBe(true);
  expect(game.room).toBe(25);
});

test.each(Object.entries(levels))('players without a head of their own in %s set off safely', (_, level) => {
  const game = createGame({ ...level, players: 4 });
  expect(play(game, '.').map(({ type }) => type)).not.toContain('crash');
});

test('a head on a portal that leads to itself is moved or refused', () => {
  const rules = { width: 6, height: 6, portals: [cells('3,3 2,3') as never] };
  expect(audit(createGame({ ...rules, start: { head: 'center' } }))).toEqual([]);
  expect(() => createGame({ ...rules, start: { head: at(3, 3) } })).toThrow(/^rules.start.head must be/);
});

test('a body may lie across a wrapping edge', () => {
  const game = createGame({ edges: 'wrap', start: { body: cells('0,0 17,0') } });
  play(game, '.');
  expect(bodyOf(game)).toBe('1,0 0,0');
});
