import { DIRECTIONS } from '@snakekit/react-snake/board';
import { createAutopilot, createOpponent } from '@snakekit/react-snake/bots';
import { createGame, type Game, type Rules } from '@snakekit/react-snake/core';
import { beginner, paper, rush, wormy } from '@snakekit/react-snake/presets';
import { type BenchOptions, printTable } from '../report';
import { meanMoves, play, playOn, seeds, whole, wonOf } from './play';

const SIDES = [2, 3, 4, 5, 6, 7, 8];
const STARTS = [
  {},
  { head: 'random' },
  { head: 'random', length: 1 },
  { head: 'random', coiled: true },
] as const;

function smallBoards(foodCounts: readonly number[]): Rules[] {
  const boards = SIDES.flatMap((width) =>
    SIDES.flatMap((height) => (['solid', 'wrap'] as const).map((edges) => ({ width, height, edges }))),
  );
  const starts = STARTS.flatMap((start) => DIRECTIONS.map((direction) => ({ ...start, direction })));
  return boards
    .flatMap((board) =>
      starts.flatMap((start) => foodCounts.map((foodCount) => ({ ...board, start, foodCount }))),
    )
    .map((rules, seed) => ({ ...rules, seed }));
}

const row = (name: string, games: readonly Game[]): string[] => [name, wonOf(games), whole(meanMoves(games))];

/** The boards that the autopilot must always win, and games that it takes over half way. */
export function benchOpenBoards({ quick }: BenchOptions): void {
  const pilot = [createAutopilot()];
  const small = smallBoards(quick ? [1] : [1, 1, 1, 2, 3, 8]).map((rules) => play(rules, pilot));
  const isOdd = ({ width, height }: Game): boolean => (width * height) % 2 === 1;
  const series = (rules: Rules | undefined): Game[] =>
    seeds(quick ? 1 : 20).map((seed) => play({ ...rules, seed }, pilot));
  const takenOver = (length: number): Game[] =>
    seeds(quick ? 2 : 40)
      .map((seed) => {
        const player = createOpponent('medium', seed);
        const game = createGame({ seed });
        while (game.status === 'playing' && game.snakes[0]!.size < length)
          playOn(game, [player], game.tick + 1);
        return game;
      })
      .filter((game) => game.status === 'playing')
      .map((game) => playOn(game, pilot));

  printTable(
    'The autopilot on open boards',
    ['Games', 'Won', 'Mean moves'],
    [
      row(
        '2 to 8 cells a side, one side even',
        small.filter((game) => !isOdd(game)),
      ),
      row('3 to 7 cells a side, both odd', small.filter(isOdd)),
      row('The default, 18 × 16', series({})),
      row('21 × 21', series({ width: 21, height: 21 })),
      ...Object.entries({ paper, wormy, rush, beginner }).map(([name, { rules }]) =>
        row(`\`${name}\``, series(rules)),
      ),
      ...[50, 150].map((length) => row(`18 × 16, taken over at length ${length}`, takenOver(length))),
    ],
  );
}
