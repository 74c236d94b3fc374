import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import type { Recorded } from '../page/recorded';
import { MOVES_PER_SECOND } from '../page/subject';
import { type BenchOptions, interleaved, printTable } from '../report';
import { type InTab, withChromium } from './tab';

const SKIPPED_MOVES = 100;
const FRAMES = 180;
/** Enough for both stretches, also where a mode raises the speed. */
const RECORDED_MOVES = 240;

type Setup = Partial<Omit<Recorded, 'turns'>>;

/** The autopilot's game on the first seed on which it lasts. */
function record(setup: Setup): Recorded {
  for (let seed = 1; ; seed++) {
    const rules = { width: 20, height: 20, speed: MOVES_PER_SECOND, seed, ...setup.rules };
    const game = createGame({ ...rules, modes: setup.mode ? [modes[setup.mode]] : [] });
    const autopilot = createAutopilot();
    const turns: Recorded['turns'] = [];
    while (game.status === 'playing' && game.tick < RECORDED_MOVES) {
      const turn = autopilot(game, 0);
      turns.push(turn ?? null);
      advance(game, turn);
    }
    if (game.status === 'playing') return { skipped: SKIPPED_MOVES, ...setup, rules, turns };
  }
}

/** The CPU time of one frame in each of some games. */
function frameCosts(inTab: InTab, quick: boolean, setups: Setup[]): Promise<number[]> {
  const measures = setups.map(record).map(
    (recorded) => () =>
      inTab(async (tab) => {
        await tab.call('mountRecorded', recorded);
        return (await tab.cpuDuring(() => tab.call('runFrames', FRAMES))) / FRAMES;
      }),
  );
  return interleaved(quick ? 1 : 9, measures);
}

/** Prints a table of games, each beside the first. */
const compareFrames =
  (title: string, games: Record<string, Setup>) =>
  ({ quick }: BenchOptions): Promise<void> =>
    withChromium(
      async (inTab) => {
        const costs = await frameCosts(inTab, quick, Object.values(games));
        printTable(
          `${title}, in ms of CPU`,
          ['Game', 'Frame', '÷ plain'],
          Object.keys(games).map((name, index) => [name, costs[index]!, costs[index]! / costs[0]!]),
        );
      },
      ['--disable-frame-rate-limit'],
    );

export const benchFrames = compareFrames('A frame in each mode', {
  plain: {},
  '`fog={4}`': { fog: 4 },
  ...Object.fromEntries(Object.keys(modes).map((mode) => [mode, { mode } as Setup])),
});

export const benchPictures = compareFrames('A frame with three foods', {
  plain: { rules: { foodCount: 3 } },
  'a mascot head and pictured foods': { rules: { foodCount: 3 }, pictures: true },
});

const SHADES = ['#9be9a8', '#40c463', '#30a14e', '#216e39'];
const YEAR = { width: 53, height: 7 };
/** Few moves are skipped, so that nearly all the foods are still there. Every move is a meal. */
const EARLY = { skipped: 10 };
const GRAPH = {
  ...YEAR,
  restock: false,
  foods: SHADES.map((_, shade) => ({ name: `shade${shade}`, growth: 0 })),
  foodAt: Array.from({ length: 371 }, (_, day) => ({
    x: Math.floor(day / 7),
    y: day % 7,
    kind: `shade${day % 4}`,
  })),
};
const SQUARES = {
  floor: [{ color: '#8882' }],
  things: Object.fromEntries(SHADES.map((color, shade) => [`shade${shade}`, [{ color }]])),
};

export const benchFoods = compareFrames('A frame on 53 × 7', {
  plain: { ...EARLY, rules: YEAR },
  '371 apples': { ...EARLY, rules: GRAPH },
  '371 squares on a transparent field': {
    ...EARLY,
    rules: GRAPH,
    theme: { colors: { field: 'transparent' }, art: SQUARES },
  },
});
