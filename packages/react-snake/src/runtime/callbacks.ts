import type { GameOptions } from './options';

export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

/**
 * Holds the host's callbacks until the game is in a settled state, and then calls them in order. A callback
 * may then do anything, such as restart the game or throw, and the ones after it still come.
 */
export function createCallbackQueue(options: () => GameOptions, afterAction: () => void) {
  const letters: ((options: GameOptions) => void)[] = [];
  let depth = 0;

  function report(thrown: unknown): void {
    try {
      (options().onError ?? console.error)(asError(thrown));
    } catch (error) {
      console.error(error);
    }
  }

  return {
    post: (letter: (options: GameOptions) => void): unknown => letters.push(letter),
    report: (thrown: unknown): unknown => letters.push(() => report(thrown)),
    /** Wraps an action, so that the callbacks that it posts are called when it is done. */
    settled:
      <Args extends unknown[]>(action: (...args: Args) => void) =>
      (...args: Args): void => {
        depth++;
        try {
          action(...args);
          while (depth === 1 && letters.length) {
            try {
              letters.shift()!(options());
            } catch (thrown) {
              report(thrown);
            }
          }
        } finally {
          if (!--depth) afterAction();
        }
      },
  };
}
