import type { CellIndex, Game, Tile } from './state';

const NO_TILES: readonly Tile[] = [];

/** The tiles on a cell, in the order in which they were laid. */
export const tilesAt = (game: Game, cell: CellIndex): readonly Tile[] => game.tiles.get(cell) ?? NO_TILES;
