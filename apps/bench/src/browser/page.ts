import { setTimeout as sleep } from 'node:timers/promises';
import type { SubjectName } from '../page';
import { type BenchOptions, interleaved, median, printTable } from '../report';
import { playCost } from './play';
import { type InTab, type Tab, withChromium } from './tab';

const SIZES = [
  [20, 3],
  [100, 5000],
  [1000, 3],
] as const;

async function benchMounting(inTab: InTab, rounds: number): Promise<void> {
  const rows = [];
  for (const [side, length] of SIZES) {
    const mount = (subject: SubjectName) => () =>
      inTab((tab) => tab.cpuDuring(() => tab.call('play', subject, side, length)));
    const resize = () =>
      inTab(async (tab) => {
        await tab.call('play', 'step', side, length);
        const times = [];
        for (const width of [400, 700, 450, 650, 500])
          times.push(await tab.cpuDuring(() => tab.call('resize', width)));
        return median(times);
      });
    // On 1000² react-game-snake takes longer over a move than a move lasts.
    const peer = side < 1000 ? [mount('reactGameSnake'), mount('reactSnakeLib')] : [];
    const [ours, resizing, ...peers] = await interleaved(rounds, [mount('smooth'), resize, ...peer]);
    rows.push([
      `length ${length.toLocaleString('en')} on ${side}²`,
      ours!,
      peers[0] ?? '',
      peers[1] ?? '',
      resizing!,
    ]);
  }
  printTable(
    'The first mount and a resize, until painted, in ms of CPU',
    ['Case', 'Our mount', 'react-game-snake', 'react-snake-lib', 'Our resize'],
    rows,
  );
}

async function benchCrowd(inTab: InTab, rounds: number, ms: number): Promise<void> {
  const rows = [];
  for (const side of [20, 50]) {
    const subjects = ['step', 'reactGameSnake', 'smooth', 'smoothFloor'] as const;
    const [step, peer, smooth, floor] = (await interleaved(
      rounds,
      subjects.map((subject) => playCost(inTab, ms, subject, side, 3, 20)),
    )) as [number, number, number, number];
    rows.push([`${side}²`, step, step / peer, smooth, smooth / floor]);
  }
  printTable(
    'Twenty games on a page, in ms of CPU per second',
    ['Board', 'Step', '÷ react-game-snake', 'Smooth', '÷ the smooth floor'],
    rows,
  );
}

async function seekTimes(tab: Tab): Promise<number[]> {
  await tab.call('mountReplay', 50_000);
  const times = [];
  for (let seek = 1; seek <= 40; seek++)
    times.push(await tab.cpuDuring(() => tab.call('seek', (seek * 31_337) % 49_000)));
  return times;
}

async function countWork(tab: Tab): Promise<(string | number)[][]> {
  async function during(work: () => Promise<unknown>) {
    await sleep(1500);
    const before = await tab.counts();
    await work();
    const after = await tab.counts();
    return [after.commits - before.commits, after.callbacks - before.callbacks];
  }
  const second = () => sleep(1000);
  await tab.call('mountPlain', 10);
  if (!(await tab.counts()).commits) throw new Error('Commits are not being counted');
  const ready = await during(second);
  await tab.call('act', 'start');
  const playing = await during(second);
  await tab.call('act', 'pause');
  return [
    ['ready', ...ready],
    ['playing', ...playing],
    ['paused', ...(await during(second))],
  ];
}

export const benchPage = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    const [rounds, ms] = quick ? [1, 1000] : [3, 3000];
    await benchMounting(inTab, rounds);
    await benchCrowd(inTab, rounds, ms);
    const seeks = await inTab(seekTimes);
    printTable(
      'Seeking in a replay of 50,000 moves, until painted, in ms of CPU',
      ['Median', 'Worst of 40'],
      [[median(seeks), Math.max(...seeks)]],
    );
    printTable(
      'Work in one second',
      ['Status', 'React commits', 'Frames and timers'],
      await inTab(countWork, { counting: true }),
    );
  });
