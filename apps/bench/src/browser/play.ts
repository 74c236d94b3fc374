import { setTimeout as sleep } from 'node:timers/promises';
import type { SubjectName } from '../page';
import { type BenchOptions, caseName, interleaved, printTable } from '../report';
import { type InTab, withChromium } from './tab';

const WARM_UP_MS = 1000;
const MEASURED_MS = 1500;

/** Milliseconds of main-thread CPU per second of play. */
function playCost(inTab: InTab, ...game: [SubjectName, number, number, number?]) {
  return () =>
    inTab(async (tab) => {
      await tab.call('play', ...game);
      await sleep(WARM_UP_MS);
      const movesBefore = await tab.call('moves');
      const start = performance.now();
      const cpu = await tab.cpuDuring(() => sleep(MEASURED_MS));
      const seconds = (performance.now() - start) / 1000;
      const rate = ((await tab.call('moves')) - movesBefore) / seconds;
      // A game that has stopped would look very cheap.
      if (rate < 5) throw new Error(`${game.join(' ')} made only ${rate} moves a second`);
      return cpu / seconds;
    });
}

export const benchStep = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    const rows = [];
    for (const side of [20, 100]) {
      const cost = (subject: SubjectName) => playCost(inTab, subject, side, 3);
      const [ours, floor, peer, lib] = await interleaved(quick ? 1 : 9, [
        cost('step'),
        cost('stepFloor'),
        cost('reactGameSnake'),
        cost('reactSnakeLib'),
      ]);
      rows.push([`${side}²`, ours, floor, ours / floor, peer, lib, ours / peer]);
    }
    printTable(
      'Step motion, in ms of CPU per second',
      ['Board', 'Ours', 'Floor', 'Ratio', 'react-game-snake', 'react-snake-lib', 'Ours ÷ react-game-snake'],
      rows,
    );
  });

type SmoothCase = [name: string, side: number, length: number, copies: number];

const compareSmooth =
  (...cases: SmoothCase[]) =>
  ({ quick }: BenchOptions): Promise<void> =>
    withChromium(async (inTab) => {
      const rows = [];
      for (const [name, ...game] of cases) {
        const cost = (subject: SubjectName) => playCost(inTab, subject, ...game);
        const [ours, floor] = await interleaved(quick ? 1 : 9, [cost('smooth'), cost('smoothFloor')]);
        rows.push([name, ours, floor, ours / floor]);
      }
      printTable('Smooth motion, in ms of CPU per second', ['Case', 'Ours', 'Floor', 'Ratio'], rows);
    });

export const benchSmooth = compareSmooth([caseName(20, 3), 20, 3, 1], [caseName(100, 5000), 100, 5000, 1]);
export const benchTwenty = compareSmooth(['twenty games on 20²', 20, 3, 20]);
