// Games of `rules.version: 1` play as the replays of format 1 were recorded. Each place that differs asks
// `isVersion1`:
// - Free cells and food come from the one sequence below, and food takes no account of rooms or of `allowsFood`.
// - Starts are not made fair, and a snake may be put back under another's nose.
// - A brick may leave a pocket with one door.
// - The mirror judges its reach by `modes/mirrorVersion1.ts`.
// - Food near a head is paired, and drifts when paired. What lies beyond paired food is not near that head.
import { randomBelow } from './random';
import type { CellIndex, Game, GameState } from './state';
import { SKIMMED } from './work';

const GUESSES = 16;

export const isVersion1 = (game: Game): boolean => game.rules.version === 1;

/** Guesses a cell, and on a crowded board counts. The board must have a free one. */
export function freeCellOfVersion1(game: GameState): CellIndex {
  const { grid, free } = game;
  for (let guess = 0; guess < GUESSES; guess++) {
    const cell = randomBelow(game, grid.length);
    if (!grid[cell]) return cell;
  }
  game.searched += free + grid.length / SKIMMED;
  let cell = grid.indexOf(0);
  for (let skip = randomBelow(game, free); skip > 0; skip--) cell = grid.indexOf(0, cell + 1);
  return cell;
}
