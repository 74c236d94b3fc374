import { type Mode, SnakeError } from '@snakekit/core';
import { isObject, list, only } from '@snakekit/core/checks';
import { decodeWith, modeNamesOf } from '@snakekit/core/decoder';
import type { Replay } from '@snakekit/core/replay';

/** The text of a replay, and the modes that it names. The built-in ones load only if it needs them. */
export interface ReplaySource {
  /** The replay names a mode that is not here yet. */
  isWaiting(): boolean;
  /** Never rejects: after a failure, `read` throws the reason. */
  load(): Promise<void>;
  /** While it waits, the modes are stand-ins that do nothing, so only the board is right. */
  read(): Replay;
}

/** Shared by all replays, so that a page waits only once. */
let builtInModes: Mode[] | undefined;

export function createReplaySource(text: string, own: readonly Mode[] = []): ReplaySource {
  let missing: string[] | undefined;
  let failure: Error | undefined;
  let replay: Replay | undefined;

  function findMissing(): string[] {
    try {
      return modeNamesOf(text).filter((name) => !own.some((mode) => mode.name === name));
    } catch {
      // `read` says what is wrong.
      return [];
    }
  }
  const isWaiting = (): boolean => !builtInModes && !failure && (missing ??= findMissing()).length > 0;

  return {
    isWaiting,
    async load() {
      try {
        if (isWaiting()) builtInModes = Object.values(await import('@snakekit/core/modes'));
      } catch (cause) {
        const message = `The replay's modes did not load: ${missing}. Check the connection, or pass them as modes.`;
        failure = new SnakeError(message, { cause });
      }
    },
    read() {
      if (failure && !builtInModes) throw failure;
      const modes = list(only<Mode>('a mode', isObject))(own, 'modes');
      if (isWaiting()) return decodeWith(text, [...modes, ...missing!.map((name) => ({ name }))]);
      return (replay ??= decodeWith(text, [...modes, ...(builtInModes ?? [])]));
    },
  };
}
