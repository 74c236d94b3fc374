// Prints golden.ts as today's engine would write it:
//
//   npx tsx --conditions=source packages/core/src/replay/testing/printGolden.ts
//
// Copy in the entries for a new mode or level. A released entry never changes: people hold links like it.
import { levels } from '../../levels';
import * as modes from '../../modes';
import { dailyRules, encodeReplay } from '..';
import { outcomeOf } from './outcome';
import { chaseFood } from './play';

const games = {
  classic: {},
  ...Object.fromEntries(
    Object.values(modes).map((mode) => [`mode ${mode.name}`, { modes: [mode], lives: 2 }]),
  ),
  'all modes': { modes: Object.values(modes), width: 24, height: 20 },
  ...Object.fromEntries(
    Object.entries(levels).map(([name, level]) => [`level ${name}`, { ...level, lives: 3 }]),
  ),
  'two players': { players: 2 },
  'three players': { players: 3, lives: 3, foodCount: 2, modes: [modes.twin] },
  'four players': { players: 4, lives: 2, foodCount: 4, edges: 'wrap', timeLimit: 20 },
  'random start and a speed curve': {
    seed: '蛇🐍',
    start: { head: 'random', direction: 'up', length: 5, coiled: true },
    speed: { base: 4.5, add: 0.25, every: 2, by: 'length', max: 9 },
    winLength: 20,
  },
  'given body and food': {
    seed: -0.5,
    start: {
      body: [
        { x: 2, y: 2 },
        { x: 2, y: 3 },
        { x: 1, y: 3 },
      ],
    },
    foodAt: [
      { x: 5, y: 2 },
      { x: 4, y: 2 },
      { x: 17, y: 15 },
    ],
  },
  'crowded board': { width: 4, height: 4, modes: [modes.peaceful] },
  daily: dailyRules('2027-03-14'),
};

const golden = Object.entries(games).map(([name, rules], seed) => {
  const seeded = { seed, ...rules };
  const replay = encodeReplay(seeded, chaseFood(seeded, 400, 2).turns);
  return { name, replay, outcome: outcomeOf(replay) };
});

console.log(`// Replays that must play the same for ever, in every JavaScript engine. See printGolden.ts.
import type { Outcome } from './outcome';

export const GOLDEN: readonly { name: string; replay: string; outcome: Outcome }[] = ${JSON.stringify(golden)};`);
