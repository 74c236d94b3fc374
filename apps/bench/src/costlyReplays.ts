import { DIRECTIONS } from '@snakekit/react-snake/board';
import type { Rules, Turn } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import { encodeReplay, verifyReplay } from '@snakekit/react-snake/replay';
import { cpuSeconds } from './bareMove';
import { interleaved, printTable } from './report';

const { bricks, cheese, crates, hotdog, magnet, mirror, peaceful, portals, runaway, shields, trails, twin } =
  modes;
const twenty = Object.values(modes).filter((mode) => mode !== magnet && mode !== trails);

const square = (move: number): Turn => DIRECTIONS[((move >> 1) + 1) & 3];
const squares = (move: number): Turn => Array(4).fill(square(move));
/** It sweeps a wrapping board row by row, and so eats all that it finds. */
const sweep =
  (side: number) =>
  (move: number): Turn =>
    move % side === side - 1 ? 'down' : 'right';
const idle = (): Turn => undefined;

const board = (side: number): Rules => ({ width: side, height: side, edges: 'wrap', lives: 1000 });
const NO_GROWTH = [{ name: 'crumb', growth: 0 }];
const CHAIN = Array.from(
  { length: 99 },
  (_, x) =>
    [
      { x: x + 1, y: 0 },
      { x: x + 1, y: 1 },
    ] as const,
);

const CASES: [string, Rules, (move: number) => Turn][] = [
  ['plain', { foodAt: [{ x: 17, y: 0 }] }, square],
  ['20 modes, round a square', { ...board(20), modes: twenty }, square],
  ['20 modes, four players', { ...board(50), players: 4, modes: twenty }, squares],
  ['20 modes, 1,000 foods', { ...board(50), foodCount: 1000, modes: twenty }, sweep(50)],
  ['20 modes, crowded by 190 foods', { ...board(24), foodCount: 190, modes: twenty }, sweep(24)],
  ['a snake that waits', { modes: [peaceful] }, idle],
  [
    'a long snake that crosses itself',
    { start: { length: 99, coiled: true }, modes: [cheese, peaceful] },
    square,
  ],
  ['four players and a wall on 1000²', { ...board(1000), players: 4, walls: [{ x: 4, y: 4 }] }, squares],
  ['20 modes on 1000²', { ...board(1000), modes: twenty }, sweep(1000)],
  [
    'a slipping mirror on 1000²',
    { ...board(1000), start: { head: { x: 2, y: 0 } }, walls: [{ x: 4, y: 0 }], modes: [mirror, peaceful] },
    idle,
  ],
  ['hotdog', { ...board(50), foods: NO_GROWTH, modes: [hotdog, peaceful] }, sweep(50)],
  [
    'twin at length 100,000',
    { ...board(1000), start: { length: 100_000 }, foodCount: 1000, modes: [twin, peaceful] },
    sweep(1000),
  ],
  [
    '1,000 foods, wrapped and walled',
    { ...board(100), foodCount: 1000, modes: [bricks, crates, portals, peaceful] },
    sweep(100),
  ],
  [
    '1,000 foods, drifting and guarded',
    { ...board(50), foodCount: 1000, modes: [runaway, portals, shields, peaceful] },
    sweep(50),
  ],
  [
    'a meal on most moves, with a long seed',
    { ...board(34), seed: 'x'.repeat(1000), foodCount: 1000, foods: NO_GROWTH },
    sweep(34),
  ],
  [
    'a chain of portals',
    { ...board(100), portals: CHAIN, start: { head: { x: 0, y: 0 }, length: 1 }, modes: [hotdog, peaceful] },
    idle,
  ],
  ['1,000 crashes on 1000²', { ...board(1000), edges: 'solid', players: 4 }, idle],
];

/** Texts of a million moves, made to keep a server busy. None should cost ten times the plain one. */
export async function benchCostlyReplays(rounds: number): Promise<void> {
  const texts = CASES.map(([, rules, turnOf]) =>
    encodeReplay(
      rules,
      Array.from({ length: 1e6 }, (_, move) => turnOf(move)),
    ),
  );
  const verdicts: string[] = [];
  const times = await interleaved(
    rounds,
    CASES.map(([, rules], index) => () => {
      const start = cpuSeconds();
      const verdict = verifyReplay(texts[index], rules);
      verdicts[index] = verdict.ok ? 'ok' : verdict.code;
      return (cpuSeconds() - start) * 1000;
    }),
  );
  printTable(
    'Verifying a million moves under costly rules, in ms',
    ['Rules', 'Verdict', 'Time', '÷ plain'],
    CASES.map(([name], index) => [name, verdicts[index]!, times[index]!, times[index]! / times[0]!]),
  );
}
