import { DIRECTIONS } from '@snakekit/core/board';
import { merge } from '../runtime/merge';
import type { KeyBindings } from '../runtime/options';
import type { RuntimeState } from '../runtime/state';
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

/** What a key asks for, and for whom. */
export interface KeyMeaning {
  intent: Intent;
  person?: number;
}

const isBound = (names: readonly string[], name: string): boolean =>
  names.some((each) => each.toLowerCase() === name.toLowerCase());

/**
 * Steering goes by position before letter, so that WASD is one shape on every layout. The other keys go by
 * letter first, so that P pauses wherever it is, and by position on a layout with no Latin letters.
 */
export function meaningOf(
  { key, code }: KeyboardEvent,
  rebound: Partial<KeyBindings> | undefined,
  { people, status }: RuntimeState,
): KeyMeaning | undefined {
  const keys = merge(DEFAULT_KEYS, rebound);
  // An on-screen keyboard gives no position.
  const position = code || `Key${key}`;

  const steeringKeys = people > 1 ? keys.players.slice(0, people) : [keys];
  for (const name of [position, key]) {
    for (const [person, set] of steeringKeys.entries()) {
      const intent = DIRECTIONS.find((direction) => isBound(set[direction], name));
      if (intent) return { intent, person };
    }
  }
  // Space is bound to both of the first two, and does the one that fits.
  const firstActions = status === 'playing' ? (['pause', 'start'] as const) : (['start', 'pause'] as const);
  for (const name of [key, position]) {
    const intent = ([...firstActions, 'again', 'back'] as const).find((action) =>
      isBound(keys[action], name),
    );
    if (intent) return { intent };
  }
}
