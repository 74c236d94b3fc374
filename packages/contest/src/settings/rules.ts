import { createGame, type Mode, type Rules } from '@snakekit/core';
import { asObject, type Check, list, refuse } from '@snakekit/core/checks';
import { isEqual, sortBy } from 'es-toolkit';
import { type JsonRules, type NamedMode, withModes } from '../protocol';

export interface ContestRules {
  /** As the page gets them and the database keeps them. */
  json: JsonRules;
  playable: Rules & { timeLimit: number };
}

const MOST_MODES = 100;

const checkMode: Check<Mode> = (value, field) =>
  typeof value === 'string' ? { name: value } : (asObject(value, field) as unknown as Mode);

const hasCode = (mode: Mode): boolean => Object.keys(mode).some((key) => key !== 'name' && key !== 'options');

const asJson = ({ name, options }: Mode): NamedMode => (options === undefined ? name : { name, options });

export function checkRules(value: unknown): ContestRules {
  const { modes: given, ...plain } = asObject(value, 'rules');
  const modes = list(checkMode, 0, MOST_MODES)(given ?? [], 'rules.modes');
  const json: JsonRules = modes.length ? { ...plain, modes: modes.map(asJson) } : plain;
  const playable = withModes(json, modes.filter(hasCode));

  const { timeLimit, players } = createGame(playable).rules;
  if (!timeLimit) refuse('rules.timeLimit', 'the seconds that a game may last, such as 60', plain.timeLimit);
  if (players > 1) refuse('rules.players', '1 in a contest', players);
  if (plain.seed !== undefined) refuse('rules.seed', 'left out, as each game gets its own', plain.seed);
  if (plain.version !== undefined) refuse('rules.version', 'left out', plain.version);
  return { json, playable: { ...playable, timeLimit } };
}

/** The same for any two ways of writing one game. It runs no mode, as the stored rules may name one that is gone. */
function comparable({ modes = [], ...rules }: JsonRules): Record<string, unknown> {
  const named = modes.map((mode) => (typeof mode === 'string' ? { name: mode } : mode));
  return { ...createGame(rules).rules, modes: sortBy(named, ['name']) };
}

/** The fields in which two sets of rules make different games. */
export function differences(before: JsonRules, after: JsonRules): string[] {
  const [old, now] = [comparable(before), comparable(after)];
  return Object.keys(now)
    .filter((field) => !isEqual(old[field], now[field]))
    .map((field) => `rules.${field}`);
}
