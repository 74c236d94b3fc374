import { setTimeout as sleep } from 'node:timers/promises';
import type { SubjectName } from '../page';
import { type BenchOptions, interleaved, printTable } from '../report';
import { type InTab, withChromium } from './tab';

const WARM_UP_MS = 1000;

/** Milliseconds of main-thread CPU per second of play. */
export function playCost(inTab: InTab, ms: number, ...game: [SubjectName, number, number, number?]) {
  return () =>
    inTab(async (tab) => {
      await tab.call('play', ...game);
      await sleep(WARM_UP_MS);
      const movesBefore = await tab.call('moves');
      const start = performance.now();
      const cpu = await tab.cpuDuring(() => sleep(ms));
      const seconds = (performance.now() - start) / 1000;
      const rate = ((await tab.call('moves')) - movesBefore) / seconds;
      // A game that has stopped would look very cheap.
      if (rate < 5) throw new Error(`${game.join(' ')} made only ${rate} moves a second`);
      return cpu / seconds;
    });
}

export const benchStep = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    const [rounds, ms] = quick ? [1, 1000] : [5, 3000];
    const rows = [];
    for (const [side, target] of [
      [20, 0.85],
      [50, 0.35],
      [100, 0.12],
    ] as const) {
      const subjects = ['step', 'stepFloor', 'reactGameSnake', 'reactSnakeLib'] as const;
      const [ours, floor, peer, lib] = (await interleaved(
        rounds,
        subjects.map((subject) => playCost(inTab, ms, subject, side, 3)),
      )) as [number, number, number, number];
      rows.push([`${side}²`, ours, floor, peer, lib, ours / peer, target, floor / peer]);
    }
    printTable(
      'Step motion, in ms of CPU per second',
      [
        'Board',
        'Ours',
        'Floor',
        'react-game-snake',
        'react-snake-lib',
        'Ours ÷ react-game-snake',
        'Target',
        'Floor ÷ react-game-snake',
      ],
      rows,
    );
  });

export const benchSmooth = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    // Five rounds vary by more than the distance to the target.
    const [rounds, ms] = quick ? [1, 1000] : [11, 3000];
    const rows = [];
    for (const [side, length] of [
      [20, 3],
      [100, 5000],
    ] as const) {
      const [ours, floor, fog] = (await interleaved(
        rounds,
        (['smooth', 'smoothFloor', 'fog'] as const).map((subject) =>
          playCost(inTab, ms, subject, side, length),
        ),
      )) as [number, number, number];
      rows.push([
        `length ${length.toLocaleString('en')} on ${side}²`,
        ours,
        floor,
        ours / floor,
        1.4,
        fog / floor,
      ]);
    }
    printTable(
      'Smooth motion with the default look, in ms of CPU per second',
      ['Case', 'Ours', 'Floor', 'Ratio', 'Target', 'Ratio with fog'],
      rows,
    );
  });

export const benchPictures = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    const [rounds, ms] = quick ? [1, 1000] : [7, 3000];
    const [plain, pictured] = (await interleaved(
      rounds,
      (['threeFoods', 'pictured'] as const).map((subject) => playCost(inTab, ms, subject, 20, 3)),
    )) as [number, number];
    printTable(
      'A mascot head and three pictured foods in smooth motion, in ms of CPU per second',
      ['Default look', 'Pictures', 'Ratio'],
      [[plain, pictured, pictured / plain]],
    );
  });
