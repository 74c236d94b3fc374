import type { CellIndex, Game } from '../state/state';

/** Whether no mode objects to food on a cell. */
export const allowsFood = (game: Game, cell: CellIndex): boolean =>
  game.hooks.allowsFood.every(({ mode, index }) => mode.allowsFood(game, cell, game.memory[index]));
