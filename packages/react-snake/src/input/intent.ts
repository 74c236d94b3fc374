import type { Direction } from '@snakekit/core';
import { DIRECTIONS } from '@snakekit/core/board';
import type { Runtime } from '../runtime/interface';
import { hasEnded } from '../runtime/state';

/** What a player asks for, on whatever device. `other` is any key with no job of its own. */
export type Intent = Direction | 'start' | 'pause' | 'again' | 'back' | 'other';

/** Keys still being hammered as the snake dies must not clear the result. */
export const LOCK_AFTER_END_MS = 500;

export const isDirection = (intent: Intent): intent is Direction => DIRECTIONS.includes(intent as Direction);

/** A screen with choices of its own hears each intent first, and says whether it has dealt with it. */
export const menus = /* @__PURE__ */ new WeakMap<Runtime, (intent: Intent) => boolean>();

/** Does what an intent means in the current status. */
export function obey(runtime: Runtime, intent: Intent, person = 0): void {
  if (menus.get(runtime)?.(intent)) return;
  const { actions, store } = runtime;
  const { status } = store.getState();
  const ended = hasEnded(status);
  if (ended && runtime.timeSinceEnd() < LOCK_AFTER_END_MS) return;

  if (intent === 'back') return status === 'playing' ? actions.pause() : actions.quit();
  if (intent === 'pause' && status === 'playing') return actions.pause();
  if (intent === 'pause' && status === 'paused') return actions.resume();
  const anyKeyStarts = runtime.options.startOn === 'key' && (ended || status === 'ready');
  if (anyKeyStarts || intent === 'start' || (intent === 'again' && ended)) actions.start();
  if (isDirection(intent)) actions.turn(intent, person);
}
