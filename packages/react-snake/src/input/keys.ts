import { DIRECTIONS } from '@snakekit/core/board';
import type { Runtime } from '../runtime/interface';
import { merge } from '../runtime/merge';
import type { Intent, KeyBindings } from '../runtime/options';
import { hasEnded } from '../runtime/state';

const DEFAULT_KEYS: KeyBindings = {
  up: ['KeyW', 'ArrowUp'],
  right: ['KeyD', 'ArrowRight'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  turnLeft: [],
  turnRight: [],
  start: [' ', 'Enter'],
  pause: [' ', 'p', 'KeyP'],
  again: ['r', 'KeyR'],
  undo: ['z', 'u', 'Backspace', 'KeyZ'],
  back: ['Escape'],
  players: [
    { up: ['KeyW'], right: ['KeyD'], down: ['KeyS'], left: ['KeyA'] },
    { up: ['ArrowUp'], right: ['ArrowRight'], down: ['ArrowDown'], left: ['ArrowLeft'] },
    { up: ['KeyI'], right: ['KeyL'], down: ['KeyK'], left: ['KeyJ'] },
    { up: ['Numpad8'], right: ['Numpad6'], down: ['Numpad5'], left: ['Numpad4'] },
  ],
};

const TURNS: readonly Intent[] = ['turnLeft', 'turnRight'];

/** What a key asks for, and for whom. */
export interface KeyMeaning {
  intent: Intent;
  person: number;
}

type Bindings = { readonly [Name in Intent]?: readonly string[] | undefined };

/** Goes through the names of a key, each for every person in turn. */
function lookUp(
  names: string[],
  sets: readonly Bindings[],
  intents: readonly Intent[],
): KeyMeaning | undefined {
  for (const name of names) {
    for (const [person, set] of sets.entries()) {
      const intent = intents.find((each) =>
        set[each]?.some((key) => key.toLowerCase() === name.toLowerCase()),
      );
      if (intent) return { intent, person };
    }
  }
}

/**
 * Steering goes by position before letter, so that WASD is one shape on every layout. The other keys go by
 * letter first, so that P pauses wherever it is, and by position on a layout with no Latin letters.
 */
export function meaningOf({ key, code }: KeyboardEvent, { options, store }: Runtime): KeyMeaning | undefined {
  const { people, status } = store.getState();
  const keys = merge(DEFAULT_KEYS, options.keys);
  // An on-screen keyboard gives no position.
  const position = code || `Key${key}`;
  // Space is bound to both, and does the one that fits.
  const actions: Intent[] = status === 'playing' ? ['pause', 'start'] : ['start', 'pause'];
  if (options.undoable) actions.push('undo');
  const anyKeyStarts = options.startOn === 'key' && (status === 'ready' || hasEnded(status));

  return (
    // These have no default keys, so whoever binds one means it.
    lookUp([position, key], [keys], TURNS) ??
    lookUp([position, key], people > 1 ? keys.players.slice(0, people) : [keys], [...TURNS, ...DIRECTIONS]) ??
    lookUp([key, position], [keys], [...actions, 'again', 'back']) ??
    (anyKeyStarts && key.length === 1 ? { intent: 'other', person: 0 } : undefined)
  );
}

/** Whether a key is one of the two that turn left and right. */
export const isSwitchKey = (event: KeyboardEvent, runtime: Runtime): boolean =>
  TURNS.includes(meaningOf(event, runtime)?.intent ?? 'other');
