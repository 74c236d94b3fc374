import * as builtIn from '../modes';
import { checkRules } from '../rules/checkRules';
import type { Mode } from '../rules/mode';
import { decodeWith, type Replay } from './decoder';

export interface DecodeOptions {
  /** Your own modes that the replay may name. One with the name of a built-in mode takes its place. */
  modes?: readonly Mode[];
}

/**
 * Reads a replay without playing it. A bad one throws a `SnakeError` with the reason. The keys of a mode's
 * options come back sorted.
 */
export function decodeReplay(text: string, options?: DecodeOptions): Replay {
  const { modes: custom } = checkRules({ modes: options?.modes });
  return decodeWith(text, [...custom, ...Object.values(builtIn)]);
}
