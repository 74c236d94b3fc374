// Writes goldenFormat2.ts. It adds the entries that are missing, and replaces those whose names hold a given word:
//
//   npx tsx --conditions=source packages/core/src/replay/testing/pinGolden.ts [word…]
//
// A released entry never changes: people hold links like it.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { levels } from '../../levels';
import * as modes from '../../modes';
import { compatible } from '../../testing/play';
import { dailyRules, encodeReplay } from '..';
import { FORMAT_2 } from './goldenFormat2';
import { outcomeOf } from './outcome';
import { playByAutopilot } from './play';

const games = {
  classic: {},
  ...Object.fromEntries(
    Object.values(modes).map((mode) => [`mode ${mode.name}`, { modes: [mode], lives: 3, foodCount: 2 }]),
  ),
  'all modes': { modes: compatible(Object.values(modes)), width: 24, height: 20 },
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
  'kinds of food': {
    foods: [{ name: 'bean' }, { name: 'cake', points: 5, growth: 3, weight: 0.2 }],
    foodCount: 2,
  },
  options: { modes: [{ ...modes.gates, options: { most: 3 } }] },
  'four players on a level': { ...levels.rooms, players: 4, lives: 3 },
  'a mirror out of step': {
    ...levels.crossroads,
    lives: 5,
    modes: [modes.mirror, modes.portals, modes.bricks],
  },
  daily: dailyRules('2027-01-14'),
};

const words = process.argv.slice(2);

const golden = Object.entries(games).map(([name, rules]) => {
  const pinned = FORMAT_2.find((entry) => entry.name === name);
  const names = [name, ...(rules.modes ?? []).map((mode) => mode.name)];
  if (pinned && !words.some((word) => names.some((each) => each.includes(word)))) return pinned;
  // The best of a few games shows the most of a mode.
  const tries = [0, 1, 2, 3].map((seed) => playByAutopilot({ seed, ...rules }, 400));
  const [{ game, turns }] = tries.sort((a, b) => b.game.snakes[0].score - a.game.snakes[0].score);
  const replay = encodeReplay(game.rules, turns);
  return { name, replay, outcome: outcomeOf(replay) };
});

const filepath = new URL('goldenFormat2.ts', import.meta.url).pathname;
const source = `// Replays that must play the same for ever, in every JavaScript engine. pinGolden.ts writes this file.
import type { Golden } from './outcome';

export const FORMAT_2: readonly Golden[] = ${JSON.stringify(golden)};`;
writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
