import fc from 'fast-check';
import { DIRECTIONS } from '../board';
import { createGame, type Game, type Rules } from '../index';

/** Small boards with walls, portals and starts of every kind. A few are too crowded to start on. */
export const anyRules: fc.Arbitrary<Rules> = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 3, max: 9 }))
  .chain(([width, height]) => {
    const area = width * height;
    const board = Array.from({ length: area }, (_, cell) => ({
      x: cell % width,
      y: Math.floor(cell / width),
    }));
    const start = fc.record({
      head: fc.constantFrom('given', 'given', undefined, 'center', 'random'),
      direction: fc.constantFrom(...DIRECTIONS),
      length: fc.integer({ min: 1, max: 4 }),
      coiled: fc.boolean(),
    });
    return fc
      .record({
        shuffled: fc.shuffledSubarray(board, { minLength: area }),
        wallCount: fc.oneof(fc.constant(0), fc.nat(area >> 2)),
        pairs: fc.nat(Math.min(3, area >> 4)),
        starts: fc.array(start, { minLength: 1, maxLength: Math.min(4, Math.ceil(area / 10)) }),
        seed: fc.nat(),
        edges: fc.constantFrom('solid', 'wrap'),
        lives: fc.constantFrom(1, 3, 20),
        foodCount: fc.constantFrom(1, 1, 2, 5),
        foodAt: fc.array(fc.constantFrom(...board), { maxLength: 4 }),
        speed: fc.constantFrom<Rules['speed'][]>(
          7,
          2.5,
          { base: 3, every: 2, max: 6 },
          { base: 9, add: -1, by: 'length', min: 2 },
        ),
        timeLimit: fc.constantFrom(undefined, undefined, 4, 15),
        winLength: fc.constantFrom(undefined, undefined, Math.min(area, 9)),
      })
      .map(({ shuffled, wallCount, pairs, starts, ...rest }) => {
        const unused = [...shuffled];
        return {
          ...rest,
          width,
          height,
          walls: unused.splice(0, wallCount),
          portals: Array.from({ length: pairs }, () => [unused.pop()!, unused.pop()!] as const),
          start: starts.map(({ head, ...own }) =>
            head === 'given' ? { ...own, head: unused.pop()!, coiled: true } : { ...own, head },
          ),
        };
      });
  });

/** Skips a property's run if the snakes do not fit. Any other error fails it. */
export function startOrSkip(rules: Rules): Game {
  try {
    return createGame(rules);
  } catch (error) {
    fc.pre(!/shorter in all|few enough to fit/.test((error as Error).message));
    throw error;
  }
}
