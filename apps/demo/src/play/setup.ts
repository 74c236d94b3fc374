import type { Preset } from '@snakekit/react-snake';
import { SnakeError } from '@snakekit/react-snake/core';
import { beginner, paper, rush, wormy } from '@snakekit/react-snake/presets';
import type { Params } from '../shell/route';
import { en } from '../text/en';

export const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T & string)[];

/** Whatever has a name can be picked, and the first of each group is its default. */
const { modes: MODE_TEXTS, ...GROUPS } = en.names;

export type Group = keyof typeof GROUPS;
export type ModeName = keyof typeof MODE_TEXTS;
export type Setup = { [G in Group]: keyof (typeof GROUPS)[G] & string } & {
  modes: ModeName[];
  /** A level of someone's own, packed. It takes the place of `level`. */
  custom?: string;
};

export const MODE_NAMES = keysOf(MODE_TEXTS);
export const optionsOf = <G extends Group>(group: G) => Object.keys(GROUPS[group]) as Setup[G][];

export const PRESETS = { paper, wormy, rush, beginner };
export const presetOf = (name: Setup['preset']): Preset => (name === 'classic' ? {} : PRESETS[name]);

/** Throws on a name that this release does not know. */
export function readSetup(params: Params): Setup {
  function known<T extends string>(group: string, names: readonly T[], name: string = names[0]!): T {
    if (names.includes(name as T)) return name as T;
    const message = `${group} must be one of ${names.join(', ')}`;
    throw Object.assign(new SnakeError(message), { code: 'link-name', values: { group, name } });
  }
  const modes = params.modes ? params.modes.split(',').map((name) => known('modes', MODE_NAMES, name)) : [];
  const picks = keysOf(GROUPS).map((group) => [group, known(group, optionsOf(group), params[group])]);
  return { ...Object.fromEntries(picks), modes, custom: params.custom };
}

export const DEFAULT_SETUP = readSetup({});

/** Leaves out the defaults, and keeps one order, so that equal setups give equal text. */
export function writeSetup(setup: Setup): Params {
  const params: Record<string, string> = {};
  for (const group of keysOf(GROUPS)) if (setup[group] !== DEFAULT_SETUP[group]) params[group] = setup[group];
  if (setup.modes.length) params.modes = MODE_NAMES.filter((name) => setup.modes.includes(name)).join();
  if (setup.custom) params.custom = setup.custom;
  return params;
}

/** What a replay does not hold of a setup. The theme is always written, to show that the link has a look. */
export function writeLook({ preset, theme, modes }: Setup): Params {
  const look = { ...DEFAULT_SETUP, preset, modes: modes.filter((name) => name === 'fog') };
  return { ...writeSetup(look), theme };
}

/** The look that a link gives, or else the visitor's own theme, as a setup with no rules of its own. */
export function readLook(params: Params, own: Setup): Setup {
  const source = params.theme === undefined ? { ...own, modes: [] } : readSetup(params);
  return readSetup(writeLook(source));
}

export const hasLevel = (setup: Setup): boolean => setup.level !== 'open' || !!setup.custom;

/** Names the table of best scores: all that bears on the game, and nothing else. */
export function rankingOf(setup: Setup): string {
  const params = writeSetup({ ...setup, theme: 'auto', size: hasLevel(setup) ? 'auto' : setup.size });
  return `${new URLSearchParams(params)}`;
}
