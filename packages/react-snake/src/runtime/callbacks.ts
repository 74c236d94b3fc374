import { SnakeError } from '@snakekit/core';
import type { GameOptions } from './options';

/** Callbacks may set off this many more before that counts as a loop. */
const MOST_FOLLOW_UPS = 100;

export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

type Call = (options: GameOptions) => void;

/**
 * Holds the host's callbacks until the game is in a settled state, and then calls them in order. A callback
 * may then do anything, such as restart the game or throw, and the ones after it still come.
 */
export interface CallbackQueue {
  post(call: Call): void;
  /** Posts what was thrown to `onError`, or else to the console. */
  report(thrown: unknown): void;
  /** While it is held, no callback is called. */
  setHeld(held: boolean): void;
  /** Wraps an action, so that the callbacks that it posts are called when it is done. */
  settled<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void;
}

/** `settle` runs after each action and each callback, so that no callback finds work left undone. */
export function createCallbackQueue(options: () => GameOptions, settle: () => void): CallbackQueue {
  const queue: Call[] = [];
  let busy = false;
  let isHeld = false;

  function reportNow(thrown: unknown): void {
    try {
      (options().onError || console.error)(asError(thrown));
    } catch (error) {
      console.error(error);
    }
  }

  function drain(): void {
    for (let allowed = queue.length + MOST_FOLLOW_UPS; queue.length && allowed; allowed--) {
      try {
        queue.shift()!(options());
      } catch (thrown) {
        reportNow(thrown);
      }
      settle();
    }
    if (!queue.length) return;
    reportNow(new SnakeError('Callbacks keep setting each other off, so the rest were not called'));
    settle();
    queue.length = 0;
  }

  return {
    post: (call) => void queue.push(call),
    report: (thrown) => void queue.push(() => reportNow(thrown)),
    setHeld: (held) => void (isHeld = held),
    settled:
      (action) =>
      (...args) => {
        if (busy) return action(...args);
        busy = true;
        try {
          action(...args);
          settle();
          if (!isHeld) drain();
        } finally {
          busy = false;
        }
      },
  };
}
