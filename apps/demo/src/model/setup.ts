import type { Preset } from '@snakekit/react-snake';
import { SnakeError } from '@snakekit/react-snake/core';
import { beginner, paper, rush, wormy } from '@snakekit/react-snake/presets';
import { en } from '../text/en';
import type { Params } from './route';

export const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T & string)[];

/** Whatever has a name can be picked, and the first of each group is its default. */
const GROUPS = en.names;

export type Group = keyof typeof GROUPS;
export type Setup = { [G in Group]: keyof (typeof GROUPS)[G] & string } & {
  /** Only the catalog knows which names there are, and it loads later. */
  modes: string[];
  /** A level of someone's own, packed. It takes the place of `level`. */
  custom?: string;
};

export const optionsOf = <G extends Group>(group: G) => Object.keys(GROUPS[group]) as Setup[G][];

export const PRESETS = { paper, wormy, rush, beginner };
export const presetOf = (name: Setup['preset']): Preset => (name === 'classic' ? {} : PRESETS[name]);

export function unknownName(group: string, names: readonly string[], name: string): never {
  const message = `${group} must be one of ${names.join(', ')}, got "${name}"`;
  throw new SnakeError(message, { code: 'link-name', values: { group, name } });
}

/** Throws on a name that this release does not know, but for that of a mode. */
export function readSetup(params: Params): Setup {
  const known = (group: string, names: readonly string[], name = names[0]!): string =>
    names.includes(name) ? name : unknownName(group, names, name);
  const modes = params.modes ? [...new Set(params.modes.split(','))] : [];
  const picks = keysOf(GROUPS).map((group) => [group, known(group, optionsOf(group), params[group])]);
  return { ...Object.fromEntries(picks), modes, custom: params.custom };
}

export const DEFAULT_SETUP = readSetup({});

/** Stored tables of scores are named with these modes in this order. Any others follow by the alphabet. */
const STORED_ORDER =
  'bricks portals twin runaway poison cheese statues mirror bonus peaceful wrap fog timed feast'.split(' ');

const inStoredOrder = (names: readonly string[]): string[] =>
  [...new Set([...STORED_ORDER, ...names.toSorted()])].filter((name) => names.includes(name));

/** Leaves out the defaults, and keeps one order, so that equal setups give equal text. */
export function writeSetup(setup: Setup): Params {
  const params: Record<string, string> = {};
  for (const group of keysOf(GROUPS)) if (setup[group] !== DEFAULT_SETUP[group]) params[group] = setup[group];
  if (setup.modes.length) params.modes = inStoredOrder(setup.modes).join();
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

/** `trails` is a duel: a lone snake soon runs out of room. */
export const needsRival = (modes: readonly string[] = []): boolean => modes.includes('trails');

export const hasLevel = (setup: Setup): boolean => setup.level !== 'open' || !!setup.custom;

/** Names the table of best scores: all that bears on the game, and nothing else. */
export function rankingOf(setup: Setup): string {
  const params = writeSetup({ ...setup, theme: 'auto', size: hasLevel(setup) ? 'auto' : setup.size });
  return `${new URLSearchParams(params)}`;
}
