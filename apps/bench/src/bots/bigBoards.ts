import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Rules } from '@snakekit/react-snake/core';
import { poison } from '@snakekit/react-snake/modes';

import { type BenchOptions, printTable } from '../report';
import { percentile, play, timed, whole } from './play';

const square = (side: number): Rules => ({ width: side, height: side });

const CASES: [name: string, rules: Rules, moves: number][] = [
  ['64 × 64', square(64), 100_000],
  ['200 × 200', square(200), 100_000],
  ['1000 × 1000', square(1000), 100_000],
  ['1000 × 1000, from length 5,000', { ...square(1000), start: { length: 5000 } }, 100_000],
  ['1000 × 1000, `poison`', { ...square(1000), modes: [poison] }, 30_000],
  ['1000 × 1000, two snakes', { ...square(1000), players: 2 }, 1000],
];

/** The pauses that a player could see, in CPU time, each with a new autopilot. */
export function benchBigBoards({ quick }: BenchOptions): void {
  printTable(
    'The autopilot on big boards, in ms per decision',
    ['Board', 'Moves', 'Foods', 'First', '99.9%', 'Slowest'],
    CASES.map(([name, rules, moves]) => {
      const times: number[] = [];
      const pilot = timed(createAutopilot(), times);
      const game = play(rules, Array(rules.players ?? 1).fill(pilot), quick ? moves / 20 : moves);
      const foods = Math.max(...game.snakes.map((snake) => snake.eaten));
      return [
        name,
        whole(game.tick),
        whole(foods),
        times[0]!,
        percentile(times, 0.999),
        percentile(times, 1),
      ];
    }),
  );
}
