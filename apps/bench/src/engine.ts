import { headingOf } from '@snakekit/react-snake/board';
import { advance, createGame, snapshot, step, type Turn } from '@snakekit/react-snake/core';
import { encodeReplay, verifyReplay } from '@snakekit/react-snake/replay';
import { BareSnake, cpuSeconds } from './bareMove';
import { benchCostlyReplays } from './costlyReplays';
import { type BenchOptions, caseName, interleaved, printTable } from './report';
import { lapFrom, tourRules } from './tour';

const SIZES = [
  [20, 3],
  [1000, 3],
  [1000, 500_000],
] as const;

function secondsPerCall(seconds: number, work: () => unknown): number {
  const start = cpuSeconds();
  let calls = 0;
  for (let batch = 1; cpuSeconds() - start < seconds; batch *= 2) {
    for (let call = 0; call < batch; call++) work();
    calls += batch;
  }
  return (cpuSeconds() - start) / calls;
}

/** Nanoseconds of CPU time per item, where one call of `work` does `count` items. A first run warms it up. */
function nanoseconds(seconds: number, count: number, work: () => unknown): number {
  secondsPerCall(seconds, work);
  return (secondsPerCall(seconds, work) * 1e9) / count;
}

function bareMoves(side: number, length: number, seconds: number): () => number {
  const lap = Uint8Array.from(lapFrom(side, 0), headingOf);
  const snake = new BareSnake(side, length);
  return () =>
    nanoseconds(seconds, lap.length, () => {
      for (let index = 0; index < lap.length; index++) {
        if (!snake.move(lap[index]!)) throw new Error('The bare snake crashed');
      }
    });
}

/** The board has one more row than the tour, where the food lies out of reach, so every move is a plain one. */
function plainMoves(side: number, length: number, seconds: number): () => number {
  const toured = side === 1000 ? side - 2 : side;
  const lap = lapFrom(toured, length - 1);
  const game = createGame({
    ...tourRules(toured, length),
    height: toured + 1,
    foodAt: [{ x: 0, y: toured }],
  });
  return () =>
    nanoseconds(seconds, lap.length, () => {
      for (let index = 0; index < lap.length; index++) advance(game, lap[index]);
      if (game.status !== 'playing') throw new Error('The snake crashed');
    });
}

async function benchMoves(rounds: number, seconds: number): Promise<void> {
  const rows = [];
  for (const [side, length] of SIZES) {
    const [ours, bare] = await interleaved(rounds, [
      plainMoves(side, length, seconds),
      bareMoves(side, length, seconds),
    ]);
    rows.push([caseName(side, length), ours, bare, ours / bare]);
  }
  printTable('A plain `advance`, in ns', ['Case', 'Ours', 'Bare', 'Ratio'], rows);
}

async function benchCalls(rounds: number, seconds: number): Promise<void> {
  const rows = [];
  for (const [side, length] of SIZES) {
    const rules = length > 3 ? tourRules(side, length) : { width: side, height: side };
    const game = createGame(rules);
    const calls = [() => createGame(rules), () => step(game), () => snapshot(game), () => game.grid.slice()];
    const times = await interleaved(
      rounds,
      calls.map((call) => () => nanoseconds(seconds, 1000, call)),
    );
    rows.push([caseName(side, length), ...times]);
  }
  printTable(
    'Other calls, in µs',
    ['Case', '`createGame`', '`step`', '`snapshot`', 'Copying a byte per cell'],
    rows,
  );
}

async function benchVerifying(rounds: number, seconds: number): Promise<void> {
  const rows = [];
  for (const side of [10, 20, 30]) {
    const rules = { width: side, height: side, seed: side, start: { head: { x: 0, y: 0 }, length: 1 } };
    const lap = lapFrom(side, 0);
    const turns: Turn[] = [];
    for (const game = createGame(rules); game.status === 'playing'; advance(game, turns.at(-1))) {
      turns.push(lap[game.tick % lap.length]);
    }
    const replay = encodeReplay(rules, turns);
    if (!verifyReplay(replay, rules).ok) throw new Error('The replay was refused');
    const [verifying, advancing] = await interleaved(rounds, [
      () => nanoseconds(seconds, 1e6, () => verifyReplay(replay, rules)),
      () =>
        nanoseconds(seconds, 1e6, () => {
          const game = createGame(rules);
          for (const turn of turns) advance(game, turn);
        }),
    ]);
    rows.push([turns.length.toLocaleString('en'), verifying, advancing, verifying / advancing]);
  }
  printTable('Verifying a replay, in ms', ['Moves', '`verifyReplay`', '`advance`', 'Ratio'], rows);
}

export async function benchEngine({ quick }: BenchOptions): Promise<void> {
  const [rounds, seconds] = quick ? [1, 0.05] : [5, 0.06];
  for (const bench of [benchMoves, benchVerifying, benchCalls]) await bench(rounds, seconds);
  // They take seconds, and spoil the compiled code for any plain game after them.
  if (!quick) await benchCostlyReplays(3);
}
