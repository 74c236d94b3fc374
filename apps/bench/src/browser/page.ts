import { setTimeout as sleep } from 'node:timers/promises';
import { type BenchOptions, median, printTable } from '../report';
import { tourReplay } from '../tour';
import { type InTab, type Tab, withChromium } from './tab';

/** A few letters that ask for seconds of work. */
const COSTLY_REPLAY =
  's1r8c-v-69_KEGuKxeiL7gjo4VERMUiRXMW6yH7GQ6i-ZobgjcAXu0frcjxhJ-fgEpn5ldTqQBLnBmHvnf9SMf1fTRJMn73YKe1-FmRW4R-7vreht--95NZHnSnA015sokz';
const FRAME_MS = 1000 / 60;

async function benchLongestTasks(inTab: InTab, ms: number): Promise<void> {
  const cases: [string, (tab: Tab) => Promise<unknown>][] = [
    ['four hard bots at speed 100,000 on 200²', (tab) => tab.call('mountHardBots', 200)],
    ['the same on 1000²', (tab) => tab.call('mountHardBots', 1000)],
    ['opening a replay made to be costly', (tab) => tab.call('mountReplay', COSTLY_REPLAY)],
  ];
  const rows = [];
  for (const [name, mount] of cases) {
    const longest = await inTab(async (tab) => {
      // The first mount has a table of its own.
      await tab.call('mountAndUnmount', 1);
      return tab.longestTaskDuring(() => mount(tab).then(() => sleep(ms)));
    });
    rows.push([name, longest, longest / FRAME_MS]);
  }
  printTable(
    'The longest task under too much work, in ms of CPU',
    ['Work', 'Longest task', 'Frames at 60 Hz'],
    rows,
  );
}

async function seekTimes(tab: Tab): Promise<number[]> {
  await tab.call('mountReplay', tourReplay(30, 50_000));
  await tab.call('replayReady');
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
    await benchLongestTasks(inTab, quick ? 1000 : 4000);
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
