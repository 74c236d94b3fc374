import { DIRECTIONS } from '@snakekit/core/board';
import { merge } from '../controller/merge';
import type { KeyBindings, SteeringKeys } from '../controller/options';
import type { Intent } from './intent';

/** Each set is given clockwise from up. */
function steering(...sets: string[][]): SteeringKeys {
  const keys = (heading: number): string[] => sets.map((set) => set[heading]!);
  return { up: keys(0), right: keys(1), down: keys(2), left: keys(3) };
}

function defaultKeys(): KeyBindings {
  const codes = (prefix: string, names: Iterable<string>): string[] =>
    [...names].map((name) => prefix + name);
  const wasd = codes('Key', 'WDSA');
  const arrows = codes('Arrow', DIRECTIONS);
  return {
    ...steering(wasd, arrows),
    start: [' ', 'Enter'],
    pause: [' ', 'p', 'KeyP'],
    again: ['r', 'KeyR'],
    back: ['Escape'],
    players: [wasd, arrows, codes('Key', 'ILKJ'), codes('Numpad', '8654')].map((set) => steering(set)),
  };
}

/**
 * Steering goes by position before letter, so that WASD is one shape on every layout. The other keys go by
 * letter first, so that P pauses wherever it is, and by position on a layout with no Latin letters.
 */
export function intentOf(
  { key, code }: KeyboardEvent,
  rebound: Partial<KeyBindings> | undefined,
  people: number,
  playing: boolean,
): [Intent, number?] | undefined {
  const keys = merge(defaultKeys(), rebound);
  const has = (names: readonly string[], name: string): boolean =>
    [names].flat().some((each) => `${each}`.toLowerCase() === name.toLowerCase());
  // An on-screen keyboard gives no position.
  const position = code || `Key${key}`;

  for (const name of [position, key]) {
    for (const [person, set] of (people > 1 ? keys.players.slice(0, people) : [keys]).entries()) {
      const direction = DIRECTIONS.find((each) => has(set[each], name));
      if (direction) return [direction, person];
    }
  }
  for (const name of [key, position]) {
    const action = ([playing ? 'pause' : 'start', 'start', 'pause', 'again', 'back'] as const).find((each) =>
      has(keys[each], name),
    );
    if (action) return [action];
  }
}
