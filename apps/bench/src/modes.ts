import { canTurn, cellOf, DIRECTIONS, isFood, lookAhead } from '@snakekit/react-snake/board';
import {
  advance,
  createGame,
  type Direction,
  type Game,
  type Rules,
  type Turn,
} from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import { cpuSeconds } from './bareMove';
import { type BenchOptions, interleaved, printTable } from './report';

/** A snake that cannot get to its food would circle for ever. */
const LONGEST_GAME = 10_000;

interface Recording {
  rules: Rules;
  turns: Turn[];
}

/** The open way that ends nearest to a food. */
function greedyTurn(game: Game, seat: number): Direction | undefined {
  const snake = game.snakes[seat]!;
  const food = cellOf(game, (game.items.find(isFood) ?? game.items[0])?.cell ?? 0);
  let best: Direction | undefined;
  let least = Infinity;
  DIRECTIONS.forEach((direction, heading) => {
    const { to, stop } = lookAhead(game, snake, heading);
    const { x, y } = cellOf(game, to);
    const distance = Math.abs(x - food.x) + Math.abs(y - food.y);
    if (stop || !canTurn(snake, heading) || distance >= least) return;
    best = direction;
    least = distance;
  });
  return best;
}

/** Games of greedy snakes, on one seed after another, with this many moves in all. */
function record(setup: Rules, side: number, moves: number): Recording[] {
  const recordings: Recording[] = [];
  for (let left = moves; left > 0; left -= recordings.at(-1)!.turns.length) {
    const rules = { ...setup, width: side, height: side, seed: recordings.length };
    const game = createGame(rules);
    const turns: Turn[] = [];
    while (game.status === 'playing' && game.tick < Math.min(left, LONGEST_GAME)) {
      const seats = game.rules.start.map((_, seat) => greedyTurn(game, seat));
      turns.push(seats.length > 1 ? seats : seats[0]);
      advance(game, turns.at(-1));
    }
    recordings.push({ rules, turns });
  }
  return recordings;
}

/** Nanoseconds of CPU time per move, with meals counted in and `createGame` left out. */
const meanMove = (recordings: Recording[], moves: number) => (): number => {
  const games = recordings.map(({ rules }) => createGame(rules));
  const start = cpuSeconds();
  recordings.forEach(({ turns }, index) => {
    for (const turn of turns) advance(games[index]!, turn);
  });
  return ((cpuSeconds() - start) * 1e9) / moves;
};

export async function benchModes({ quick }: BenchOptions): Promise<void> {
  const [rounds, moves] = quick ? [3, 10_000] : [7, 30_000];
  const cases: [string, Rules][] = [
    ['plain', {}],
    ['four snakes', { players: 4 }],
    ...Object.values(modes).map((mode): [string, Rules] => [mode.name, { modes: [mode] }]),
    ['mirror and bricks', { modes: [modes.mirror, modes.bricks] }],
  ];
  const times = await interleaved(
    rounds,
    cases.flatMap(([, rules]) => [20, 1000].map((side) => meanMove(record(rules, side, moves), moves))),
  );
  printTable(
    'A move in each mode, with its share of the meals, in ns',
    ['Game', 'On 20²', 'On 1000²', 'Ratio'],
    cases.map(([name], index) => {
      const [small, large] = [times[2 * index]!, times[2 * index + 1]!];
      return [name, small, large, large / small];
    }),
  );
}
