import { refuse } from '../rules/error';
import { thingOf } from '../rules/thing';
import { emit } from '../state/events';
import { addToCell, cellOf, TILE } from '../state/grid';
import type { CellIndex, Game, GameState, Tile } from '../state/state';
import { tilesAt } from '../state/tiles';
import { checkCell, checkHeading } from './guards';

export function tileAt(game: Game, cell: CellIndex, name: string): Tile | undefined {
  for (const tile of tilesAt(game, cell)) if (tile.name === name) return tile;
}

/** Copies of a game share their tiles, so a cell gets a new list for each change. */
function replaceTile(game: GameState, cell: CellIndex, name: string, tile?: Tile): void {
  const tiles = tilesAt(game, cell).filter((other) => other.name !== name);
  if (tile) tiles.push(tile);
  if (tiles.length) game.tiles.set(cell, tiles);
  else game.tiles.delete(cell);

  const flag = tiles.every((other) => thingOf(game, other.name)!.leavesFree) ? 0 : TILE;
  const change = flag - (game.grid[cell]! & TILE);
  if (change) addToCell(game, cell, change);
  emit(game, { type: 'tile', cell: cellOf(game, cell), name });
}

/** Lays a tile on any cell, in place of one of the same name there. */
export function setTile(game: GameState, tile: Tile): void {
  checkCell(game, tile?.cell, 'setTile: cell');
  if (!thingOf(game, tile.name)) refuse('setTile: name', "one of a mode's things", tile.name);
  if (tile.heading !== undefined) checkHeading(tile.heading, 'setTile: heading');
  replaceTile(game, tile.cell, tile.name, { ...tile });
}

/** Takes the tile of that name off a cell, if there is one. */
export function removeTile(game: GameState, cell: CellIndex, name: string): void {
  checkCell(game, cell, 'removeTile: cell');
  if (tileAt(game, cell, name)) replaceTile(game, cell, name);
}
