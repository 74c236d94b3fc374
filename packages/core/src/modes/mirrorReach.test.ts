import { expect, test } from 'vitest';
import { randomBelow, setWall, WALL } from '../board';
import { advance } from '../move/move';
import { createGame } from '../rules/game';
import { bricks } from './bricks';
import { mirror } from './mirror';
import { isInReach, refresh, surveyReach } from './mirrorReach';

test.each(['solid', 'wrap'] as const)(
  'walls that come one by one leave what a new survey finds (%s)',
  (edges) => {
    for (let seed = 0; seed < 30; seed++) {
      const game = createGame({ width: 7 + (seed % 8), height: 6 + (seed % 9), edges, modes: [mirror] });
      const reach = surveyReach(game);
      const source = { random: seed };
      const cellsIn = (marked) => [...game.grid.keys()].filter((cell) => isInReach(game, marked, cell));
      for (let draw = 0; draw < 40; draw++) {
        const cell = randomBelow(source, game.grid.length);
        if (game.grid[cell]) continue;
        game.events = [];
        setWall(game, cell, WALL);
        refresh(game, reach);
        expect(cellsIn(reach)).toEqual(cellsIn(surveyReach(game)));
      }
    }
  },
);

test('a brick on a large board sets off no search of the board', () => {
  const foodAt = Array.from({ length: 20 }, (_, index) => ({ x: 11 + index, y: 10 }));
  const start = { head: { x: 10, y: 10 }, direction: 'right' };
  const game = createGame({ width: 200, height: 200, start, foodAt, modes: [mirror, bricks] });
  const searchedBefore = game.searched;
  for (let move = 0; move < foodAt.length; move++) advance(game);
  expect(game.wallCount).toBe(10);
  expect(game.searched - searchedBefore).toBeLessThan(game.grid.length);
});
