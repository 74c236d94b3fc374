import { type SnakeError, warningsOf } from '@snakekit/react-snake/core';
import { omit } from 'es-toolkit';
import type { Fields } from '../code/expression';
import type { Params } from '../model/route';
import { compose, tryGame } from './compose';
import { CONTROLS } from './controls';
import type { Problems } from './problem';

const setIn = (values: Params): string[] => CONTROLS.map(({ path }) => path).filter((path) => values[path]);

/** Of the controls that are set, those that hold a field such as `rules.start[1].head.x`, or a part of it. */
function controlsOf(field: string, set: string[]): string[] {
  const path = field.replace(/\[(\d+)\]/g, '.$1').replace(/^rules\.start(?!\.\d)/, '$&.0');
  return set.filter((each) => `${path}.`.startsWith(`${each}.`) || each.startsWith(`${path}.`));
}

/** The controls that the error names and goes away without, or else any that it goes away without. */
function culpritsOf({ field = '', message }: SnakeError, values: Params): string[] {
  const set = setIn(values);
  const named = controlsOf(field, set);
  const cures = (path: string): boolean =>
    tryGame(compose({ ...values, [path]: '' }).props).error?.message !== message;
  const culprits = named.filter(cures);
  if (culprits.length) return culprits;
  const others = set.filter((path) => /^(rules|preset)/.test(path) && cures(path));
  return others.length ? others : named;
}

/** What the component refuses and what the engine doubts, each at its controls. */
export function ruleProblems(values: Params, props: Fields): Problems {
  const { game, error } = tryGame(props);
  if (game) {
    const doubts = warningsOf(game).flatMap((warning) =>
      controlsOf(warning.field!, setIn(values)).map((path) => [path, warning]),
    );
    return Object.fromEntries(doubts);
  }
  const culprits = culpritsOf(error!, values);
  if (!culprits.length) return {};
  // The component stops at the first fault, so it is asked again without that one.
  const rest = omit(values, culprits);
  return {
    ...ruleProblems(rest, compose(rest).props),
    ...Object.fromEntries(culprits.map((path) => [path, error!])),
  };
}
