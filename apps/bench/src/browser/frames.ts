import { createAutopilot } from '@snakekit/react-snake/bots';
import { advance, createGame } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import type { Recorded } from '../page/recorded';
import { MOVES_PER_SECOND } from '../page/subject';
import { type BenchOptions, interleaved, printTable } from '../report';
import { withChromium } from './tab';

const SKIPPED_MOVES = 100;
const FRAMES = 180;
/** Enough for both stretches, also where a mode raises the speed. */
const RECORDED_MOVES = 240;

type Setup = Pick<Recorded, 'mode' | 'fog' | 'pictures'> & { foodCount?: number };

/** The autopilot's game on the first seed on which it lasts. */
function record({ foodCount = 1, ...setup }: Setup): Recorded {
  for (let seed = 1; ; seed++) {
    const rules = { width: 20, height: 20, speed: MOVES_PER_SECOND, seed, foodCount };
    const game = createGame({ ...rules, modes: setup.mode ? [modes[setup.mode]] : [] });
    const autopilot = createAutopilot();
    const turns: Recorded['turns'] = [];
    while (game.status === 'playing' && game.tick < RECORDED_MOVES) {
      const turn = autopilot(game, 0);
      turns.push(turn ?? null);
      advance(game, turn);
    }
    if (game.status === 'playing') return { ...setup, rules, turns, skipped: SKIPPED_MOVES };
  }
}

export const benchFrames = ({ quick }: BenchOptions): Promise<void> =>
  withChromium(
    async (inTab) => {
      function frameCost(setup: Setup) {
        const recorded = record(setup);
        return () =>
          inTab(async (tab) => {
            await tab.call('mountRecorded', recorded);
            return (await tab.cpuDuring(() => tab.call('runFrames', FRAMES))) / FRAMES;
          });
      }

      const [threeFoods, pictures] = await interleaved(quick ? 1 : 9, [
        frameCost({ foodCount: 3 }),
        frameCost({ foodCount: 3, pictures: true }),
      ]);
      printTable(
        'A frame with a mascot head and three pictured foods, in ms of CPU',
        ['Default look', 'Pictures', 'Ratio'],
        [[threeFoods, pictures, pictures / threeFoods]],
      );

      const names = Object.keys(modes) as (keyof typeof modes)[];
      const setups = [{}, { fog: 4 }, ...names.map((mode) => ({ mode }))];
      const costs = await interleaved(quick ? 1 : 9, setups.map(frameCost));
      printTable(
        'A frame in each mode, in ms of CPU',
        ['Game', 'Frame', '÷ plain'],
        ['plain', '`fog={4}`', ...names].map((name, index) => [
          name,
          costs[index]!,
          costs[index]! / costs[0]!,
        ]),
      );
    },
    ['--disable-frame-rate-limit'],
  );
