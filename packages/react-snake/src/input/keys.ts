import { DIRECTIONS } from '@snakekit/core/board';
import { merge } from '../runtime/merge';
import type { KeyBindings } from '../runtime/options';
import type { Intent } from './intent';

const DEFAULT_KEYS: KeyBindings = {
  up: ['KeyW', 'ArrowUp'],
  right: ['KeyD', 'ArrowRight'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  start: [' ', 'Enter'],
  pause: [' ', 'p', 'KeyP'],
  again: ['r', 'KeyR'],
  back: ['Escape'],
  players: [
    { up: ['KeyW'], right: ['KeyD'], down: ['KeyS'], left: ['KeyA'] },
    { up: ['ArrowUp'], right: ['ArrowRight'], down: ['ArrowDown'], left: ['ArrowLeft'] },
    { up: ['KeyI'], right: ['KeyL'], down: ['KeyK'], left: ['KeyJ'] },
    { up: ['Numpad8'], right: ['Numpad6'], down: ['Numpad5'], left: ['Numpad4'] },
  ],
};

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
  const keys = merge(DEFAULT_KEYS, rebound);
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
