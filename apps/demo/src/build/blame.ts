import type { SnakeError } from '@snakekit/react-snake/core';
import type { Fields } from '../code/expression';
import type { Params } from '../model/route';
import { compose, tryGame } from './compose';
import { CONTROLS } from './controls';
import type { Problems } from './problem';

/** Of the controls that are set, those that hold a field such as `rules.start[1].head.x`, or a part of it. */
function controlsOf(field: string, set: string[]): string[] {
  const path = field.replace(/\[(\d+)\]/g, '.$1').replace(/^rules\.start(?!\.\d)/, '$&.0');
  return set.filter((each) => `${path}.`.startsWith(`${each}.`) || each.startsWith(`${path}.`));
}

/** The engine's refusal of these rules, at the control that it names, or else at each that it goes away without. */
export function ruleProblems(values: Params, props: Fields): Problems {
  const [, error] = tryGame(props);
  if (!error) return {};
  const set = CONTROLS.map(({ path }) => path).filter((path) => values[path] && /^(rules|preset)/.test(path));
  const named = controlsOf((error as SnakeError).field ?? '', set);
  const cures = (path: string): boolean => !tryGame(compose({ ...values, [path]: '' }).props)[1];
  let culprits = named.filter(cures);
  if (!culprits.length) culprits = set.filter(cures);
  // With two faults, neither cures the game.
  if (!culprits.length) culprits = named.length ? named : set;
  return Object.fromEntries(culprits.map((path) => [path, error]));
}
