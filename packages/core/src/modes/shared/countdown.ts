// Items that stay on the board for a while.
import { type GameState, type Item, removeItem } from '../../board';

interface Visitor extends Item {
  countdown?: { readonly mode: string; readonly moves: number; readonly endsAt: number };
}

/** Lets an item of `mode` stay long enough to cross the board from corner to corner, and `leastMoves` at least. */
export function startCountdown(game: GameState, mode: string, item: Visitor, leastMoves: number): void {
  const moves = Math.max(game.width + game.height, leastMoves);
  item.countdown = { mode, moves, endsAt: game.tick + moves };
}

export const isCountedBy = (mode: string, { countdown }: Visitor): boolean => countdown?.mode === mode;

/** Sets the `timeLeft` of the items of `mode`, and takes away those whose time is up. */
export function countDown(game: GameState, mode: string): void {
  for (let index = game.items.length - 1; index >= 0; index--) {
    const item: Visitor = game.items[index]!;
    if (item.countdown?.mode !== mode) continue;
    item.timeLeft = (item.countdown.endsAt - game.tick) / item.countdown.moves;
    if (!item.timeLeft) removeItem(game, item);
  }
}
