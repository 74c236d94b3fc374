import type { SubjectName } from '../page';
import { type BenchOptions, caseName, interleaved, median, printTable } from '../report';
import { tourReplay } from '../tour';
import { type InTab, type Tab, withChromium } from './tab';

const ELEMENT_SCRIPT = '../../packages/element/dist/snake-game.js';

type Work = (tab: Tab) => Promise<unknown>;

/** The cost of some work in a new tab. */
const costOf = (inTab: InTab, work: Work, prepare?: Work) => () =>
  inTab(async (tab) => {
    await prepare?.(tab);
    return tab.cpuDuring(() => work(tab));
  });

async function benchBesidePeers(inTab: InTab, rounds: number): Promise<void> {
  const markup = await inTab(async (tab) => {
    await tab.call('play', 'smooth', 20, 3);
    return tab.call('markup');
  });
  const rows = [];
  for (const [side, length] of [
    [20, 3],
    [100, 5000],
  ] as const) {
    const mount = (subject: SubjectName) => costOf(inTab, (tab) => tab.call('play', subject, side, length));
    const [ours, floor, peer, lib] = await interleaved(rounds, [
      mount('smooth'),
      costOf(inTab, (tab) => tab.call('showMarkup', markup)),
      mount('reactGameSnake'),
      mount('reactSnakeLib'),
    ]);
    const resizing = await inTab(async (tab) => {
      await tab.call('play', 'step', side, length);
      const times = [];
      for (const width of [400, 700, 450, 650, 500])
        times.push(await tab.cpuDuring(() => tab.call('resize', width)));
      return median(times);
    });
    rows.push([caseName(side, length), ours, floor, peer, lib, ours / peer, resizing]);
  }
  printTable(
    'The first mount and a resize, until painted, in ms of CPU',
    [
      'Case',
      'Our mount',
      'Floor',
      'react-game-snake',
      'react-snake-lib',
      'Ours ÷ react-game-snake',
      'Our resize',
    ],
    rows,
  );
}

async function benchOtherEntries(inTab: InTab, rounds: number): Promise<void> {
  const [shortGame, longGame] = [tourReplay(20, 500), tourReplay(30, 50_000)];
  const cases: [string, Work, Work?][] = [
    ['`<SnakeGame />`, on its start screen', (tab) => tab.call('mountBare')],
    ['`<SnakeGame>` on 1000²', (tab) => tab.call('play', 'smooth', 1000, 3)],
    ['`<snake-game>`', (tab) => tab.call('mountElement'), (tab) => tab.addModule(ELEMENT_SCRIPT)],
    [`\`<SnakeView>\`, ${caseName(20, 3)}`, (tab) => tab.call('play', 'view', 20, 3)],
    [`\`<SnakeView>\`, ${caseName(100, 5000)}`, (tab) => tab.call('play', 'view', 100, 5000)],
    ['`<SnakeCampaign>`, a map of 30 stages', (tab) => tab.call('mountCampaign', 30)],
    ['`<SnakeCampaign>`, a map of 500 stages', (tab) => tab.call('mountCampaign', 500)],
    ['`pictureOf`, 500 moves', (tab) => tab.call('pictureOf', shortGame)],
    ['`pictureOf`, 50,000 moves', (tab) => tab.call('pictureOf', longGame)],
  ];
  const costs = await interleaved(
    rounds,
    cases.map(([, work, prepare]) => costOf(inTab, work, prepare)),
  );
  printTable(
    'Other first pictures, in ms of CPU',
    ['What', 'Until painted', '÷ `<SnakeGame />`'],
    cases.map(([name], index) => [name, costs[index]!, costs[index]! / costs[0]!]),
  );
}

export const benchMounting = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(async (inTab) => {
    await benchBesidePeers(inTab, quick ? 1 : 9);
    await benchOtherEntries(inTab, quick ? 1 : 5);
  });
