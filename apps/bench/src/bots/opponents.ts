import { createOpponent, type Strength } from '@snakekit/react-snake/bots';
import type { Rules } from '@snakekit/react-snake/core';
import { powerUps, trails } from '@snakekit/react-snake/modes';
import { type BenchOptions, printTable } from '../report';
import { meanMoves, play, seeds, whole } from './play';

const PAIRS: [stronger: Strength, weaker: Strength][] = [
  ['medium', 'easy'],
  ['hard', 'medium'],
];

const GAMES: [name: string, rules: Rules, seeds: number][] = [
  ['plain', {}, 100],
  ['`trails`', { modes: [trails] }, 50],
  ['`powerUps`', { modes: [powerUps] }, 20],
];

/** Each seed is played twice, with the seats swapped. */
export function benchOpponents({ quick }: BenchOptions): void {
  printTable(
    'Opponents on 18 × 16',
    ['Game', 'Pair', 'Games', 'Won', 'Drawn', 'Lost', 'Unfinished', 'Mean moves'],
    GAMES.flatMap(([name, rules, count]) =>
      PAIRS.map(([stronger, weaker]) => {
        const results = seeds(quick ? 1 : count).flatMap((seed) =>
          [0, 1].map((seat) => {
            const bots = [createOpponent(stronger, `a${seed}`), createOpponent(weaker, `b${seed}`)];
            return { seat, game: play({ ...rules, players: 2, seed }, seat ? bots.reverse() : bots) };
          }),
        );
        const share = (counts: (result: (typeof results)[number]) => boolean): string =>
          `${((100 * results.filter(counts).length) / results.length).toFixed(1)}%`;
        return [
          name,
          `${stronger} against ${weaker}`,
          whole(results.length),
          share(({ game, seat }) => game.winner === seat),
          share(({ game }) => game.status === 'over'),
          share(({ game, seat }) => game.winner === 1 - seat),
          share(({ game }) => game.status === 'playing'),
          whole(meanMoves(results.map(({ game }) => game))),
        ];
      }),
    ),
  );
}
