// The extras are the parts of the game that only some settings call for. build/extras.js lists them.
import type { Rules } from '@snakekit/react-snake';
import { isObject } from '../../core/src/checks';
import { isSwitch, type Name, READERS } from './readers';

/** Their functions, once they have loaded. */
export let extras: readonly unknown[] | undefined;

export function provideExtras(functions: readonly unknown[]): void {
  extras = functions;
}

export async function loadExtras(): Promise<void> {
  await import('extras:all');
}

const PLAIN_RULES: readonly string[] = [
  'width',
  'height',
  'seed',
  'start',
  'edges',
  'speed',
  'winLength',
  'foodCount',
  'foodAt',
  'timeLimit',
] satisfies (keyof Rules)[];

const isPlainStart = (start: unknown = {}): boolean => isObject(start) && !('body' in start);

/** One snake with one life, on an open board. */
const arePlain = (rules: unknown): boolean =>
  isObject(rules) &&
  Object.keys(rules).every((field) => PLAIN_RULES.includes(field)) &&
  isPlainStart((rules as Rules).start);

/** A game goes without them while it has nothing but listeners, switches and plain rules. */
export function needsExtras(name: Name, value: unknown): boolean {
  if (value === undefined || !(name in READERS)) return false;
  return name === 'rules' ? !arePlain(value) : !(isSwitch(name) && typeof value === 'boolean');
}
