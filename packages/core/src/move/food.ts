import { indexOf, randomFreeCell } from '../state/grid';
import { putItem } from '../state/items';
import type { GameState } from '../state/state';

export function restock(game: GameState): void {
  for (; game.missingFood > 0 && game.free; game.missingFood--) {
    const listed = game.rules.foodAt[game.placedFood++];
    const cell = listed && !game.grid[indexOf(game, listed)] ? indexOf(game, listed) : randomFreeCell(game);
    putItem(game, { cell, name: 'food', points: 1, growth: 1 });
  }
}
