import { expect, test } from 'vitest';
import { advance, createGame } from '..';
import { cellAt, isFood, isWalledUp, neighbor, opposite } from '../board';
import { levels } from '../levels';
import { chaseFood } from '../replay/testing/play';
import { bricks, mirror, peaceful, portals, twin } from '.';

/** Every cell that either head can get to, found by trying every place of the two together. */
function cellsInReach(game) {
  const start = game.snakes.map((snake) => cellAt(snake, 0));
  const places = new Map([[`${start}`, start]]);
  for (const [own, image] of places.values()) {
    for (let heading = 0; heading < 4; heading++) {
      const next = [neighbor(game, own, heading), neighbor(game, image, opposite(heading))];
      if (next[0] !== next[1] && !next.some((cell) => isWalledUp(game, cell))) places.set(`${next}`, next);
    }
  }
  return new Set([...places.values()].flat());
}

test.each([[[portals]], [[bricks]], [[peaceful]], [[portals, bricks, twin, peaceful]]])(
  'a mirrored pair can get to its food on every level, case %#',
  (others) => {
    let meals = 0;
    for (const level of Object.values(levels).filter(({ portals }) => !portals)) {
      for (const seed of [5, 6, 7]) {
        const rules = { ...level, seed, lives: 20, modes: [mirror, ...others] };
        const game = createGame(rules);
        for (const turn of chaseFood(rules, 120, 10).turns) {
          if (!advance(game, turn).some(({ type }) => type === 'eat') || game.status !== 'playing') continue;
          meals++;
          const reach = cellsInReach(game);
          const foods = game.items.filter(isFood);
          // A portal can leave the two with no cell to go to at all.
          if (reach.size > 12) expect(foods.filter(({ cell }) => !reach.has(cell))).toEqual([]);
        }
      }
    }
    expect(meals).toBeGreaterThan(15);
  },
);
