import type { Cell } from '../rules/rules';
import type { Text } from '../rules/text';
import type { Game, GameState } from './state';

/** `'head'` is a meeting of heads that the snake did not win. A mode's things count as `'wall'`. */
export type CrashCause = 'edge' | 'wall' | 'body' | 'head';

/**
 * `'length'` is the winning length or a full board, `'score'` the winning score, and `'cleared'` the last food of
 * a game that does not restock. `'mode'` is a mode's own ending, or a last life that it took.
 */
export type EndReason = 'crash' | 'length' | 'score' | 'cleared' | 'time' | 'mode';

/** `snake` is an index into the game's snakes. */
export type GameEvent =
  | { type: 'eat'; snake: number; cell: Cell; name: string; kind?: string; label?: string; points: number }
  /** `cell` is the last one that the head reached. `thing` names the thing of a mode that stopped it. */
  | { type: 'crash'; snake: number; cell: Cell; cause: CrashCause; thing?: string }
  /** A mode took a life, and left the snake where it was. */
  | { type: 'lifeLost'; snake: number }
  /** A mode asked a question or, with no `text`, withdrew it. */
  | { type: 'question'; text?: Text }
  /** An item appeared. */
  | { type: 'item'; cell: Cell; name: string }
  /** A wall appeared or went. */
  | { type: 'wall'; cell: Cell }
  /** A tile appeared, changed or went. */
  | { type: 'tile'; cell: Cell; name: string }
  /** An effect began or ended. */
  | { type: 'effect'; name: string; seat: number; on: boolean }
  /** A mode's own event. */
  | { type: 'mode'; name: string; cell?: Cell; snake?: number; data?: unknown }
  /** A body changed other than by moving: it was put back at its start, cut short, turned round or faded. */
  | { type: 'reshape'; snake: number }
  | { type: 'end'; status: 'over' | 'won'; reason: EndReason };

/** Shared by all plain moves, so that they allocate nothing. */
export const NO_EVENTS: readonly GameEvent[] = /* @__PURE__ */ Object.freeze([]);

export function emit(game: GameState, event: GameEvent): void {
  if (game.events.length) (game.events as GameEvent[]).push(event);
  else game.events = [event];
}

/** Whether the move so far has had an event of that type. */
export const hasEvent = ({ events }: Game, type: GameEvent['type']): boolean =>
  events !== NO_EVENTS && events.some((event) => event.type === type);
