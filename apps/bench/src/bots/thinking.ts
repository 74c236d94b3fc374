import { createAutopilot, createOpponent } from '@snakekit/react-snake/bots';
import type { Bot, Mode, Rules } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import { type BenchOptions, printTable } from '../report';
import { percentile, play, seeds, sum, timed, whole } from './play';

const { arrows, hotdog, magnet, mirror, peaceful, portals, powerUps, trails } = modes;
const allBut = (...left: Mode[]): Mode[] => Object.values<Mode>(modes).filter((mode) => !left.includes(mode));

const CASES: [name: string, rules: Rules][] = [
  ['No mode', {}],
  ['`powerUps`', { modes: [powerUps] }],
  ['`arrows`, `hotdog`, `mirror`', { modes: [arrows, hotdog, mirror] }],
  ['20 modes, with `peaceful`', { modes: allBut(portals, trails) }],
  ['20 modes, with `trails`', { modes: allBut(magnet, peaceful) }],
  ['19 modes, with neither', { modes: allBut(magnet, peaceful, trails) }],
  ['19 modes on 64 × 64', { modes: allBut(magnet, peaceful, trails), width: 64, height: 64 }],
];
const MOVES_PER_GAME = 300;

/** The milliseconds that all the seats take together, for each of at least so many moves. */
function timesOf(rules: Rules, bot: Bot, moves: number): number[] {
  const times: number[] = [];
  const seats = Array<Bot>(rules.players ?? 1).fill(timed(bot, times));
  for (let seed = 0; times.length < moves * seats.length; seed++) {
    play({ ...rules, lives: 3, seed }, seats, MOVES_PER_GAME);
  }
  return Array.from({ length: times.length / seats.length }, (_, move) =>
    sum(times.slice(move * seats.length, (move + 1) * seats.length)),
  );
}

/** The same games are played three times. The least time of each move leaves out the compiler and other processes. */
function leastTimesOf(rules: Rules, createBot: () => Bot, moves: number): number[] {
  const rounds = seeds(3).map(() => timesOf(rules, createBot(), moves));
  return rounds[0]!.map((_, move) => Math.min(...rounds.map((times) => times[move]!)));
}

/** Whether the bots fit a frame's 8 ms under any mix. */
export function benchThinking({ quick }: BenchOptions): void {
  const moves = quick ? 30 : 600;
  const tables: [title: string, players: number, createBot: () => Bot][] = [
    ['Four hard opponents', 4, () => createOpponent('hard')],
    ['The autopilot alone', 1, createAutopilot],
  ];
  for (const [title, players, createBot] of tables) {
    printTable(
      `${title}, in ms per move`,
      ['Game', 'Moves', 'Median', '99%', 'Slowest'],
      CASES.map(([name, rules]) => {
        const times = leastTimesOf({ ...rules, players }, createBot, moves);
        return [name, whole(times.length), ...[0.5, 0.99, 1].map((share) => percentile(times, share))];
      }),
    );
  }
}
