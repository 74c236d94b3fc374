import type { Cell } from '../rules/rules';
import type { GameState } from './state';

/** `'head'` is a meeting of heads that the snake did not win. */
export type CrashCause = 'edge' | 'wall' | 'body' | 'head';

/** `'length'` is the winning length or a full board; `'mode'` is a mode's own ending. */
export type EndReason = 'crash' | 'length' | 'time' | 'mode';

/** `snake` is an index into the game's snakes. */
export type GameEvent =
  | { type: 'eat'; snake: number; cell: Cell; name: string; points: number }
  /** `cell` is the last one that the head reached. */
  | { type: 'crash'; snake: number; cell: Cell; cause: CrashCause }
  /** An item appeared. */
  | { type: 'item'; cell: Cell; name: string }
  /** A wall appeared or went. */
  | { type: 'wall'; cell: Cell }
  /** A body changed other than by moving: it was put back at its start, cut short or turned round. */
  | { type: 'reshape'; snake: number }
  | { type: 'end'; status: 'over' | 'won'; reason: EndReason };

/** Shared by all plain moves, so that they allocate nothing. */
export const NO_EVENTS: readonly GameEvent[] = /* @__PURE__ */ Object.freeze([]);

export function emit(game: GameState, event: GameEvent): void {
  if (game.events.length) (game.events as GameEvent[]).push(event);
  else game.events = [event];
}
