import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame, type Game, type Rules } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import { cpuSeconds } from '../bareMove';
import { type BenchOptions, median, printTable } from '../report';
import { seeds, sum, whole } from './play';

const ENOUGH_POINTS = 50;
const MOST_MOVES = 20_000;

const scoreOf = (game: Game): number => game.snakes[0]!.score;

function playForPoints(rules: Rules, points: number): Game {
  const game = createGame(rules);
  const pilot = createAutopilot();
  while (game.status === 'playing' && game.tick < MOST_MOVES && scoreOf(game) < points) {
    advance(game, pilot(game, 0));
  }
  return game;
}

/** Whether the autopilot can play each mode, and at what cost. */
export function benchPoints({ quick }: BenchOptions): void {
  printTable(
    `The autopilot in every mode, on 18 × 16, stopped at ${ENOUGH_POINTS} points`,
    ['Mode', 'Median points', 'Least', 'Moves per point', 'µs per move'],
    Object.values(modes).map((mode) => {
      const start = cpuSeconds();
      const games = seeds(quick ? 1 : 5).map((seed) =>
        playForPoints({ modes: [mode], seed }, quick ? 5 : ENOUGH_POINTS),
      );
      const seconds = cpuSeconds() - start;
      const scores = games.map(scoreOf);
      const moves = sum(games.map(({ tick }) => tick));
      return [
        `\`${mode.name}\``,
        whole(median(scores)),
        whole(Math.min(...scores)),
        whole(moves / sum(scores)),
        whole((seconds * 1e6) / moves),
      ];
    }),
  );
}
