import type { Rules } from '@snakekit/react-snake';
import type { Mode, Text } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import { unknownName } from '../setup';
import { TWISTS } from './twists';

type About = Required<NonNullable<Mode['about']>>;

/** What a player calls a mode: one of the library's, or a twist. */
export interface Choice extends Omit<About, 'group'> {
  name: string;
  group: About['group'] | 'rules';
  /** What choosing it adds to a game. */
  rules: Rules;
  conflicts?: Mode['conflicts'];
  /** For a picture whose board cannot show the rule. */
  badge?: string;
}

export interface Conflict {
  pair: [Choice, Choice];
  reason: Text;
}

export const CHOICES: readonly Choice[] = [
  ...Object.values<Mode>(modes).map((mode) => ({
    ...(mode.about as About),
    name: mode.name,
    rules: { modes: [mode] },
    conflicts: mode.conflicts,
  })),
  ...TWISTS,
];

/** Leaves out any name that this release does not know. */
export const choicesOf = (names: readonly string[]): Choice[] =>
  names.flatMap((name) => CHOICES.filter((choice) => choice.name === name));

/** The rules that a mix of modes adds. It throws on a name that this release does not know. */
export function rulesOfModes(names: readonly string[]): Rules {
  const known = CHOICES.map(({ name }) => name);
  for (const name of names) if (!known.includes(name)) unknownName('modes', known, name);
  const parts = choicesOf(names).map(({ rules }) => rules);
  return Object.assign({}, ...parts, { modes: parts.flatMap((rules) => rules.modes ?? []) });
}

/** Why the engine would refuse this choice beside one of the others, if it would. */
export function conflictOf(choice: Choice, others: readonly Choice[]): Conflict | undefined {
  for (const other of others) {
    const reason = choice.conflicts?.[other.name] ?? other.conflicts?.[choice.name];
    if (reason) return { pair: [choice, other], reason };
  }
  return undefined;
}

export const firstConflict = (mix: readonly Choice[]): Conflict | undefined =>
  mix.map((choice) => conflictOf(choice, mix)).find(Boolean);

/** Two or three modes that go together, each of another group, and none of them in the mix that they replace. */
export function surpriseMix(current: readonly string[], choices = CHOICES, random = Math.random): string[] {
  const size = random() < 0.5 ? 2 : 3;
  // A game in which nothing kills would have no end.
  let left = choices.filter(({ name, rules }) => !current.includes(name) && !rules.modes?.[0]?.harmless);
  const mix: string[] = [];
  while (mix.length < size && left.length) {
    const next = left[Math.floor(random() * left.length)]!;
    mix.push(next.name);
    left = left.filter((choice) => choice.group !== next.group && !conflictOf(choice, [next]));
  }
  return mix;
}
