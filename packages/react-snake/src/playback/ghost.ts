import type { DecodeOptions } from '@snakekit/core/replay';
import { once } from 'es-toolkit';
import type { Ghost } from '../runtime/ghost';
import { endingOf, startRace } from './race';
import { createReplaySource } from './replaySource';

/**
 * Makes the value for the `ghost` prop, which races the player against a replay. It is cheap enough to call
 * while rendering, and never throws: a bad replay shows as an error in the game's box. If the replay names a
 * built-in mode that is not among `modes`, the game shows "Loading…" while a dynamic import fetches them.
 */
export function createGhost(replay: string, options?: DecodeOptions): Ghost {
  const source = createReplaySource(replay, options?.modes);
  const ending = once(() => endingOf(source.read()));
  return {
    replay,
    loading: () => (source.isWaiting() ? source.load() : undefined),
    start: () => startRace(source.read(), source.isWaiting() ? () => undefined : ending),
  };
}
