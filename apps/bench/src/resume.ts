import type { SnakeGameProps } from '@snakekit/react-snake';
import { verifyReplay } from '@snakekit/react-snake/replay';
import type { Platform, Runtime } from '../../../packages/react-snake/src/runtime/interface';
import { createRuntime } from '../../../packages/react-snake/src/runtime/runtime';
import { createBrowserDisk } from '../../../packages/react-snake/src/storage/disk';
import { cpuSeconds } from './bareMove';
import { type BenchOptions, interleaved, printTable } from './report';
import { lapFrom, tourRules } from './tour';

const MOVES = 50_000;

const never = () => () => {};

/** The clock is read as in a page, but stands still, so that a busy machine does not put off part of the work. */
const platform: Platform = {
  clock: { now: () => Math.min(performance.now(), 0), after: never, nextFrame: never },
  disk: createBrowserDisk(),
};

/** The game without its page: mounting that costs the same with or without a save. */
function mount(props: SnakeGameProps): Runtime {
  const runtime = createRuntime(props, platform);
  runtime.configure(props);
  return runtime;
}

function millisecondsPerCall(calls: number, work: () => unknown): number {
  const start = cpuSeconds();
  for (let call = 0; call < calls; call++) work();
  return ((cpuSeconds() - start) * 1000) / calls;
}

export async function benchResume({ quick }: BenchOptions): Promise<void> {
  const [rounds, calls] = quick ? [1, 2] : [9, 20];
  const rows = [];
  for (const side of [30, 100]) {
    const rules = tourRules(side, 3);
    const lap = lapFrom(side, 2);
    let replay: string | undefined;
    const { actions } = mount({ rules, turnBased: true, onQuit: (result) => (replay = result?.replay) });
    for (let move = 0; move < MOVES; move++) actions.turn(lap[move % lap.length]!);
    const stored = JSON.stringify(actions.save());
    actions.quit();

    function resume(): void {
      if (mount({ rules, resume: JSON.parse(stored) }).game.tick !== MOVES)
        throw new Error('The save was refused');
    }
    function verify(): void {
      if (!verifyReplay(replay, rules, { acceptTurnBased: true }).ok)
        throw new Error('The replay was refused');
    }
    const [resuming, verifying] = await interleaved(rounds, [
      () => millisecondsPerCall(calls, resume),
      () => millisecondsPerCall(calls, verify),
    ]);
    rows.push([`${side}²`, resuming, verifying, resuming / verifying]);
  }
  printTable(
    'Resuming a game of 50,000 moves, in ms',
    ['Board', 'Resuming', '`verifyReplay`', 'Ratio'],
    rows,
  );
}
