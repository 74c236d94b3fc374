import { lengthOf } from '@snakekit/react-snake/board';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Rules } from '@snakekit/react-snake/core';
import { levels } from '@snakekit/react-snake/levels';
import * as modes from '@snakekit/react-snake/modes';
import { type BenchOptions, printTable } from '../report';
import { play, seeds, sum, whole, wonOf } from './play';

const { bonus, bricks, cheese, mirror, peaceful, poison, portals, runaway, statues, twin } = modes;
/** These are played to the end. A whole game in each of the others would treble the time. */
const FILLED = [bonus, bricks, cheese, mirror, peaceful, poison, portals, runaway, statues, twin];
/** Beyond a fill of 60%, a game of `statues` takes minutes. */
const STATUES_STOP = { winLength: Math.ceil(0.6 * 18 * 16) };

const percent = (share: number): string => `${Math.floor(100 * share)}%`;

/** How far the autopilot gets on each level, and in some modes on the default board. */
export function benchVariety({ quick }: BenchOptions): void {
  const pilot = [createAutopilot()];
  const row = (name: string, rules: Rules): string[] => {
    const games = seeds(quick ? 1 : 10).map((seed) =>
      play({ ...rules, seed }, pilot, quick ? 2000 : undefined),
    );
    const fills = games.map((game) => sum(game.snakes.map(lengthOf)) / game.room);
    return [
      `\`${name}\``,
      percent(sum(fills) / games.length),
      percent(Math.min(...fills)),
      wonOf(games),
      whole(games.filter((game) => game.status === 'playing').length),
      whole(sum(games.map((game) => game.tick)) / sum(games.map((game) => game.snakes[0]!.eaten))),
    ];
  };
  const columns = ['Mean fill', 'Least fill', 'Won', 'Unfinished', 'Moves per food'];
  printTable(
    'The autopilot on levels',
    ['Level', ...columns],
    Object.entries(levels).map(([name, rules]) => row(name, rules)),
  );
  printTable(
    'The autopilot in modes, on 18 × 16',
    ['Mode', ...columns],
    FILLED.map((mode) => row(mode.name, { modes: [mode], ...(mode === statues && STATUES_STOP) })),
  );
}
