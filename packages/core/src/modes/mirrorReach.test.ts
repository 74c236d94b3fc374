import { expect, test } from 'vitest';
import { randomBelow, setWall, WALL } from '../board';
import { createGame } from '../rules/game';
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
        setWall(game, cell, WALL);
        refresh(game, reach);
        expect(cellsIn(reach)).toEqual(cellsIn(surveyReach(game)));
      }
    }
  },
);
