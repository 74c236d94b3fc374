import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, createGame, type Rules, snapshot } from '..';
import { at, bodyOf, cells, greedyTurns, play } from '../testing/play';

function duel(bodies: string[], rules: Rules = {}) {
  const start = bodies.map((body) => ({ body: cells(body) }));
  return createGame({ width: 9, height: 4, start, foodAt: cells('8,3 7,3'), ...rules });
}

test.each([
  ['meet', '2,0 1,0 0,0', '4,0 5,0', 0],
  ['meet', '2,0 1,0', '4,0 5,0 6,0', 1],
  ['meet', '2,0 1,0', '4,0 5,0', undefined],
  ['swap cells', '2,0 1,0 0,0', '3,0 4,0', 0],
  ['swap cells', '2,0 1,0', '3,0 4,0 5,0', 1],
  ['swap cells', '2,0 1,0', '3,0 4,0', undefined],
])('when heads %s, %s against %s, the winner is %s', (_, first, second, winner) => {
  const game = duel([first, second]);
  expect(play(game, '.')[0]).toMatchObject({ type: 'crash', cause: 'head' });
  expect([game.status, snapshot(game).winner]).toEqual([winner === undefined ? 'over' : 'won', winner]);
});

test("a snake may follow another's tail, unless that one eats", () => {
  const bodies = ['1,0 0,0', '3,0 2,0'];
  expect(play(duel(bodies), '.')).toEqual([]);
  expect(play(duel(bodies, { foodAt: [at(4, 0)] }), '.')[0]).toMatchObject({ snake: 0, cause: 'body' });
});

test('the others play on when one of three is out, over the cells where it lay', () => {
  const game = duel(['2,0 2,1', '0,1', '0,2']);
  play(game, '...');
  expect(snapshot(game).snakes.map(({ lives }) => lives)).toEqual([0, 1, 1]);
  expect(bodyOf(game, 1)).toBe('3,1');
});

test('a snake whose start is taken comes back coiled beside it, facing a way out', () => {
  const game = duel(['2,0 2,1', '1,1 0,1'], { lives: 2 });
  play(game, '.');
  expect(bodyOf(game, 1)).toBe('2,1 1,1');
  expect(new Set(bodyOf(game).split(' ')).size).toBe(1);
  expect(play(game, '.')).toEqual([]);
});

test('when time is up the higher score wins', () => {
  const game = duel(['2,0 1,0 0,0', '0,1'], { speed: 1, timeLimit: 1, foodAt: [at(1, 1)] });
  play(game, '.');
  expect(snapshot(game).winner).toBe(1);
});

test('no seat has an advantage: changing seats changes nothing else', () => {
  const starts = ['1,1 0,1', '4,1 4,0', '4,4 5,4', '1,4 1,5 0,5'].map((body) => ({ body: cells(body) }));
  fc.assert(
    fc.property(fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }), fc.integer(), (order, seed) => {
      const seated = <T>(list: readonly T[]) => order.map((seat) => list[seat]);
      const rules = { width: 6, height: 6, seed, foodCount: 2, edges: 'wrap' } as const;
      const [game, other] = [starts, seated(starts)].map((start) => createGame({ ...rules, start }));
      const source = { random: seed };
      while (game.status === 'playing' && game.tick < 100) {
        const turns = greedyTurns(game, source);
        advance(game, turns);
        advance(other, seated(turns));
        const { snakes, winner, ...rest } = snapshot(game);
        const seat = winner === undefined ? undefined : order.indexOf(winner);
        expect(snapshot(other)).toEqual({ ...rest, snakes: seated(snakes), winner: seat });
      }
    }),
    { seed: 5, numRuns: 200 },
  );
});
