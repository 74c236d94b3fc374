import { conclude } from '../move/outcome';
import type { EndReason } from '../state/events';
import type { GameState } from '../state/state';
import { checkSeat } from './guards';

/** Ends the game with a winning seat, or with none: a loss alone, a draw among several. */
export function endGame(game: GameState, winner?: number, reason: EndReason = 'mode'): void {
  if (winner !== undefined) checkSeat(game, winner, 'endGame: winner');
  conclude(game, winner, reason);
}
