import {
  canTurn,
  cellAt,
  cellOf,
  DIRECTIONS,
  isWayClear,
  neighbor,
  randomBelow,
} from '@snakekit/react-snake/board';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Bot, Rules } from '@snakekit/react-snake/core';
import { cpuSeconds } from '../bareMove';
import { type BenchOptions, figure, printTable } from '../report';
import { meanMoves, play, seeds, whole, wonOf } from './play';

const [WEEKS, DAYS] = [53, 7];
const FOODS = [1, 2, 3, 4].map((points) => ({ name: `level${points}`, points, growth: 0 }));

/** A contribution graph on which from 1% to all of the days are busy. */
function graphOf(seed: number): Rules {
  const chance = { random: seed };
  const foodAt = seeds(WEEKS * DAYS)
    .filter(() => randomBelow(chance, 100) <= 99 - seed)
    .map((day) => ({
      x: Math.floor(day / DAYS),
      y: day % DAYS,
      kind: FOODS[randomBelow(chance, FOODS.length)]!.name,
    }));
  return { width: WEEKS, height: DAYS, restock: false, foods: FOODS, foodAt };
}

/** Takes the clear turn that ends nearest to any food. */
const toNearest: Bot = (game) => {
  const snake = game.snakes[0]!;
  const foods = game.items.map(({ cell }) => cellOf(game, cell));
  const gap = (heading: number): number => {
    const { x, y } = cellOf(game, neighbor(game, cellAt(snake, 0), heading));
    return Math.min(...foods.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  };
  const clear = [0, 1, 2, 3].filter((heading) => canTurn(snake, heading) && isWayClear(game, snake, heading));
  return DIRECTIONS[clear.sort((a, b) => gap(a) - gap(b))[0]!];
};

/** The autopilot on boards that are cleared, beside a bot that always goes to the nearest food. */
export function benchGraphs({ quick }: BenchOptions): void {
  const graphs = seeds(quick ? 3 : 100).map(graphOf);
  const greedy = graphs.map((rules) => play(rules, [toNearest]));
  const pilot = [createAutopilot()];
  const games = graphs.map((rules) => play(rules, pilot));

  const start = cpuSeconds();
  const full = seeds(quick ? 3 : 100).map(() => play(graphs[0]!, pilot));
  const microseconds = ((cpuSeconds() - start) * 1e6) / full.length / meanMoves(full);

  printTable(
    `The autopilot on contribution graphs of ${WEEKS} × ${DAYS}`,
    ['Measure', 'Result'],
    [
      ['Graphs cleared', wonOf(games)],
      ['Mean moves', whole(meanMoves(games))],
      ['Moves ÷ those of going to the nearest food', figure(meanMoves(games) / meanMoves(greedy))],
      ['The same, on the worst graph', Math.max(...games.map(({ tick }, at) => tick / greedy[at]!.tick))],
      [`Cost of a move, from ${WEEKS * DAYS} foods`, `${figure(microseconds)} µs`],
    ],
  );
}
