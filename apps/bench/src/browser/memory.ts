import { type BenchOptions, printTable } from '../report';
import { type Tab, withChromium } from './tab';

/** Does `work` in equal stretches, and gives the heap after each. The first stretch includes the warm-up. */
async function heapAfterEach(tab: Tab, work: (stretch: number) => Promise<unknown>): Promise<string[]> {
  const sizes = [];
  for (const stretch of [1, 2, 3]) {
    await work(stretch);
    const heap = Math.round(await tab.heap()).toLocaleString('en');
    sizes.push(
      `${heap} kB, ${await tab.metric('Nodes')} nodes, ${await tab.metric('JSEventListeners')} listeners`,
    );
  }
  return sizes;
}

export const benchMemory = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    const [moves, mounts] = quick ? [10_000, 10] : [100_000, 200];
    const playing = await inTab(async (tab) => {
      await tab.call('mountTouring', 20_000);
      await tab.call('act', 'start');
      return heapAfterEach(tab, (stretch) => tab.call('reachMove', stretch * moves));
    });
    const mounting = await inTab((tab) => heapAfterEach(tab, () => tab.call('mountAndUnmount', mounts)));
    printTable(
      'What stays in memory',
      ['Work', 'After it', 'After twice as much', 'After three times'],
      [
        [`${moves.toLocaleString('en')} moves`, ...playing],
        [`${mounts} mounts and unmounts`, ...mounting],
      ],
    );
  });
