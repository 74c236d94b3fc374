import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Rules } from '@snakekit/react-snake/core';
import { cpuSeconds, timeBareMove } from '../bareMove';
import { type BenchOptions, figure, median, printTable } from '../report';
import { meanMoves, percentile, play, seeds, sum, timed, whole, wonOf } from './play';

const rulesOf = (seed: number | string): Rules => ({ width: 30, height: 30, start: { length: 1 }, seed });

/** The case that has a published record: 30 × 30, from length 1. */
export function benchRecord({ quick }: BenchOptions): void {
  const pilot = createAutopilot();
  play(rulesOf('warm-up'), [pilot]);

  // The baseline is timed after every game, so that a slow spell of the machine falls on both alike.
  const runs = seeds(quick ? 3 : 100).map((seed) => {
    const start = cpuSeconds();
    const game = play(rulesOf(seed), [pilot]);
    const nanoseconds = ((cpuSeconds() - start) * 1e9) / game.tick;
    return { game, nanoseconds, bare: timeBareMove(2e6, 3) };
  });
  const games = runs.map(({ game }) => game);
  const mean = meanMoves(games);
  const error = Math.sqrt(
    sum(games.map(({ tick }) => (tick - mean) ** 2)) / (games.length - 1) / games.length,
  );
  const cost = sum(runs.map(({ nanoseconds }) => nanoseconds)) / runs.length;
  const bare = median(runs.map((run) => run.bare));

  const times: number[] = [];
  const watched = timed(pilot, times);
  for (const seed of seeds(quick ? 1 : 10)) play(rulesOf(seed), [watched]);

  printTable(
    'The autopilot on 30 × 30, from length 1',
    ['Measure', 'Result'],
    [
      ['Games won', wonOf(games)],
      ['Mean moves', `${whole(mean)} ± ${whole(error)}`],
      [
        'Cost of a move, in bare moves',
        `${whole(cost / bare)} (${figure(cost / 1000)} µs against ${figure(bare)} ns)`,
      ],
      ['99.9% of decisions take under', `${figure(percentile(times, 0.999))} ms`],
    ],
  );
}
