import type { Preset, Rules } from '@snakekit/react-snake';
import { levels } from '@snakekit/react-snake/levels';
import {
  bonus,
  bricks,
  cheese,
  mirror,
  peaceful,
  poison,
  portals,
  runaway,
  statues,
  twin,
} from '@snakekit/react-snake/modes';
import { beginner, paper, rush, wormy } from '@snakekit/react-snake/presets';
import { themes } from '@snakekit/react-snake/themes';
import type { Params } from '../shell/route';

export const PRESETS = { paper, wormy, rush, beginner };
export const MODES = { bricks, portals, twin, runaway, poison, cheese, statues, mirror, bonus, peaceful };

/** What a player can pick, and what each name stands for. The first of each is the default. */
export const CHOICES = {
  preset: { classic: {} as Preset, ...PRESETS },
  level: { open: undefined, ...levels },
  players: { solo: 1, two: 2, easy: 2, medium: 2, hard: 2 },
  theme: { auto: undefined, ...themes },
  size: {
    auto: undefined,
    small: { width: 12, height: 10 },
    medium: { width: 22, height: 18 },
    large: { width: 30, height: 26 },
    huge: { width: 44, height: 38 },
  },
  speed: { auto: undefined, slow: 4, brisk: 10, fast: 14, rising: { base: 5, add: 0.25, max: 20 } },
};

export const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T & string)[];

/** To a player, these rules and looks are modes too. */
export const MODE_NAMES = [...keysOf(MODES), 'wrap', 'fog', 'timed', 'feast'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export type Group = keyof typeof CHOICES;
export type Setup = { [G in Group]: keyof (typeof CHOICES)[G] & string } & {
  modes: ModeName[];
  /** A level of someone's own, packed. It takes the place of `level`. */
  custom?: string;
};

/** Throws on a name that this release does not know. */
export function readSetup(params: Params): Setup {
  function known<T extends string>(group: string, names: readonly T[], name: string = names[0]!): T {
    if (names.includes(name as T)) return name as T;
    throw new Error(`${group} must be one of ${names.join(', ')}`);
  }
  const modes = params.modes ? params.modes.split(',').map((name) => known('modes', MODE_NAMES, name)) : [];
  const picks = keysOf(CHOICES).map((group) => [
    group,
    known(group, Object.keys(CHOICES[group]), params[group]),
  ]);
  return { ...Object.fromEntries(picks), modes, custom: params.custom };
}

export const DEFAULT_SETUP = readSetup({});

/** Leaves out the defaults, and keeps one order, so that equal setups give equal text. */
export function writeSetup(setup: Setup): Params {
  const params: Record<string, string> = {};
  for (const group of keysOf(CHOICES))
    if (setup[group] !== DEFAULT_SETUP[group]) params[group] = setup[group];
  if (setup.modes.length) params.modes = MODE_NAMES.filter((name) => setup.modes.includes(name)).join();
  if (setup.custom) params.custom = setup.custom;
  return params;
}

export const hasLevel = (setup: Setup): boolean => setup.level !== 'open' || !!setup.custom;

/** Names the table of best scores: all that bears on the game, and nothing else. */
export function rankingOf(setup: Setup): string {
  const params = writeSetup({ ...setup, theme: 'auto', size: hasLevel(setup) ? 'auto' : setup.size });
  return `${new URLSearchParams(params)}`;
}

/** The game of a setup. `custom` is its own level, unpacked. */
export function gameOf(setup: Setup, custom?: Rules): Preset {
  const preset = CHOICES.preset[setup.preset];
  const board: Rules | undefined = custom ?? CHOICES.level[setup.level] ?? CHOICES.size[setup.size];
  const players = CHOICES.players[setup.players];
  const has = (name: ModeName): boolean => setup.modes.includes(name);
  const rules: Rules = {
    ...preset.rules,
    // A preset's start and goal are made for one snake on its own board.
    ...((board || players > 1) && { start: undefined, winLength: undefined }),
    ...board,
    players,
    speed: CHOICES.speed[setup.speed] ?? preset.rules?.speed,
    modes: keysOf(MODES)
      .filter(has)
      .map((name) => MODES[name]),
    ...(has('wrap') && { edges: 'wrap' }),
    ...(has('timed') && { timeLimit: 60 }),
    ...(has('feast') && { foodCount: 5 }),
  };
  return {
    ...preset,
    rules,
    theme: CHOICES.theme[setup.theme] ?? preset.theme,
    fog: has('fog') ? 4 : undefined,
  };
}
