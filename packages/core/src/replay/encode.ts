import { list, whole } from '../rules/check';
import { checkRules } from '../rules/checkRules';
import { MAX_PLAYERS } from '../rules/limits';
import { DIRECTIONS, isBadTurn, type Turn } from '../state/direction';
import { refuse } from '../rules/error';
import type { Rules } from '../rules/rules';
import { reject } from './envelope';
import { MAX_CHARACTERS, MAX_MOVES, MAX_VALUES } from './format';
import { createRecorder } from './recorder';

export interface EncodeOptions {
  /** The player chose when each move was made. Default `false`. */
  turnBased?: boolean;
  /** The seats that a bot steered, on any move. Default: none. */
  bots?: readonly number[];
}

/**
 * Turns a game into a URL-safe string. `turns` holds what `advance` got, once per move. It throws a
 * `SnakeError` for bad rules or turns, or beyond a limit.
 */
export function encodeReplay(rules: Rules, turns: Iterable<Turn>, options?: EncodeOptions): string {
  const checked = checkRules(rules);
  const bots = list(whole(0, checked.players - 1), 0, MAX_PLAYERS)(options?.bots ?? [], 'bots');
  const recorder = createRecorder(checked);
  if (!turns?.[Symbol.iterator]) refuse('turns', 'an array or other iterable, with one turn per move', turns);
  let moves = 0;
  for (const turn of turns) {
    if (isBadTurn(turn)) {
      refuse(`turns[${moves}]`, `one of ${DIRECTIONS.join(', ')}, an array of them, or undefined`, turn);
    }
    if (++moves > MAX_MOVES) reject('replay-too-big', `A replay holds at most ${MAX_MOVES} moves.`);
    recorder.record(turn);
  }
  const text = recorder.finish(!!options?.turnBased, bots);
  if (text) return text;
  reject(
    'replay-too-big',
    `A replay holds at most ${MAX_CHARACTERS} characters, and at most ${MAX_VALUES} values in its rules.`,
  );
}
