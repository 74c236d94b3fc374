import type { Direction } from '@snakekit/core';
import { DIRECTIONS } from '@snakekit/core/board';
import type { Runtime } from '../runtime/interface';
import { type Intent, isDecoration } from '../runtime/options';
import { hasEnded } from '../runtime/state';

/** Keys still being hammered as the snake dies must not clear the result. */
const LOCK_AFTER_END_MS = 500;

/** The turns that go by where the snake is heading. */
export const SIDES: Partial<Record<Intent, 'left' | 'right' | 'ahead'>> = {
  turnLeft: 'left',
  turnRight: 'right',
  ahead: 'ahead',
};

export const isDirection = (intent: Intent): intent is Direction => DIRECTIONS.includes(intent as Direction);

export const hearsGlobalKeys = ({ options, store }: Runtime): boolean =>
  !!options.globalKeys && store.getState().visible && !isDecoration(options, store.getState());

export const showsFreshResult = (runtime: Runtime): boolean =>
  hasEnded(runtime.store.getState().status) && runtime.timeSinceEnd() < LOCK_AFTER_END_MS;

/** Does what an intent means in the current status. Gives `false` if it is left to the page. */
export function obey(runtime: Runtime, intent: Intent, person = 0): boolean {
  const { actions, store, options } = runtime;
  const { status, hold } = store.getState();
  if (options.menu?.(intent, runtime)) return true;
  if (intent === 'undo') runtime.undo();
  if (showsFreshResult(runtime)) return true;
  // With no game to leave, Esc is the page's, which may have a dialog to close.
  // A menu has ways out of its own.
  if (intent === 'back' && (status === 'ready' || (options.menu && status !== 'playing'))) return false;

  const ended = hasEnded(status);
  const side = SIDES[intent];
  const anyKeyStarts = options.startOn === 'key' && (ended || status === 'ready');
  if ((intent === 'back' || intent === 'pause') && status === 'playing') actions.pause();
  else if (intent === 'back') actions.quit();
  else if (intent === 'pause' && status === 'paused') actions.resume();
  else if (side && status === 'playing' && hold !== 'key') runtime.veer(side, person);
  // The two relative keys may be all that a player has, so they also start a snake that waits.
  else if (side || anyKeyStarts || intent === 'start' || (intent === 'again' && ended)) actions.start();
  if (isDirection(intent)) actions.turn(intent, person);
  return true;
}
