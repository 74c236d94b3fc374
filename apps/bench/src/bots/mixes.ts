import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame, type Mode, type Rules } from '@snakekit/react-snake/core';
import { levels } from '@snakekit/react-snake/levels';
import * as modes from '@snakekit/react-snake/modes';
import { type BenchOptions, median, printTable } from '../report';
import { areCompatible, seeds, whole } from './play';
import { hasSafeMeal } from './safeMeal';

const BOARDS: [name: string, rules: Rules][] = [['open', {}], ...Object.entries(levels)];
const ENOUGH_POINTS = 30;
/** A game is stopped after so many moves without a meal. */
const STARVED = 1000;
/** A snake that has waited so long will soon take a meal that kills it. */
const STUCK = 800;
const FIRST_SEED = 100;

interface Result {
  readonly points: number;
  readonly isStarved: boolean;
  /** Whether it was ever stuck and, if so, whether the referee then found a safe meal. */
  readonly stuck?: 'by the rules' | 'with a safe meal';
}

function playMix(rules: Rules): Result {
  const game = createGame({ ...rules, winScore: ENOUGH_POINTS });
  const snake = game.snakes[0]!;
  const pilot = createAutopilot();
  let stuck: Result['stuck'];
  let hunger = 0;
  while (game.status === 'playing' && hunger < STARVED) {
    const { eaten } = snake;
    advance(game, pilot(game, 0));
    hunger = snake.eaten === eaten ? hunger + 1 : 0;
    if (hunger === STUCK) stuck = hasSafeMeal(game) ? 'with a safe meal' : (stuck ?? 'by the rules');
  }
  return { points: Math.min(snake.score, ENOUGH_POINTS), isStarved: hunger === STARVED, stuck };
}

const COLUMNS = ['Games', 'Median points', 'Under 15', 'Stuck', 'Stuck with a safe meal', 'Starved'];

function row(name: string, results: readonly Result[]): string[] {
  const count = (counts: (result: Result) => unknown): string => whole(results.filter(counts).length);
  return [
    name,
    whole(results.length),
    whole(median(results.map(({ points }) => points))),
    count(({ points }) => points < 15),
    count(({ stuck }) => stuck),
    count(({ stuck }) => stuck === 'with a safe meal'),
    count(({ isStarved }) => isStarved),
  ];
}

/** Every allowed pair of modes, once on each board. A pair has a row of its own unless all its games went well. */
export function benchPairs({ quick }: BenchOptions): void {
  const all: Mode[] = Object.values(modes);
  const pairs = all.flatMap((mode, index) => all.slice(index + 1).map((other) => [mode, other]));
  const rows: string[][] = [];
  const withTrails: Result[] = [];
  const others: Result[] = [];
  for (const pair of pairs.filter(areCompatible).slice(0, quick ? 3 : undefined)) {
    const results = BOARDS.map(([, board]) => playMix({ ...board, modes: pair, seed: FIRST_SEED }));
    if (pair.includes(modes.trails)) withTrails.push(...results);
    else if (results.every(({ points, stuck }) => points >= 15 && !stuck)) others.push(...results);
    else rows.push(row(pair.map(({ name }) => `\`${name}\``).join(', '), results));
  }
  if (withTrails.length) rows.push(row('All pairs with `trails`', withTrails));
  printTable(
    `The autopilot in pairs of modes, stopped at ${ENOUGH_POINTS} points`,
    ['Pair', ...COLUMNS],
    [...rows, row(`The other ${others.length / BOARDS.length} pairs`, others)],
  );
}

/** The pair whose rules cap the score, board by board. */
export function benchHardestPair({ quick }: BenchOptions): void {
  const pair = [modes.mirror, modes.portals];
  printTable(
    'The autopilot with `mirror` and `portals`',
    ['Board', ...COLUMNS],
    BOARDS.slice(0, quick ? 1 : undefined).map(([name, board]) =>
      row(
        name,
        seeds(quick ? 1 : 9).map((seed) => playMix({ ...board, modes: pair, seed: FIRST_SEED + seed })),
      ),
    ),
  );
}
