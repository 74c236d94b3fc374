// Where a mode may put something without being unfair.
import {
  allowsFood,
  cellAt,
  cellAwayFromHeads,
  type CellIndex,
  type Game,
  type GameState,
  isWalledUp,
  itemAt,
  meaningOf,
  neighbor,
  neighborsOf,
  SEALED,
  thingOf,
  TILE,
  tilesAt,
} from '../../board';
import { cellOfSegment } from '../../state/body';
import { SKIMMED } from '../../state/work';

/** Whether a head can enter a cell from any side, once the bodies and all that passes with them have gone. */
export function isFloor(game: Game, cell: CellIndex): boolean {
  if (isWalledUp(game, cell) || game.grid[cell]! & SEALED) return false;
  const item = itemAt(game, cell);
  if (item && meaningOf(game, item) === 'obstacle') return false;
  if (!(game.grid[cell]! & TILE)) return true;
  return tilesAt(game, cell).every(({ name }) => {
    const { meaning, leavesFree } = thingOf(game, name)!;
    return meaning !== 'obstacle' || leavesFree;
  });
}

/** The floor next to a cell. With less than two such cells, it is a dead end. */
export const waysOut = (game: Game, cell: CellIndex): CellIndex[] =>
  neighborsOf(game, cell).filter((next) => isFloor(game, next));

/** With floor on all eight sides, an obstacle cuts off nothing and makes no dead end. */
export const standsInTheOpen = (game: Game, cell: CellIndex): boolean =>
  [0, 1, 2, 3].every((heading) => {
    const side = neighbor(game, cell, heading);
    return isFloor(game, side) && isFloor(game, neighbor(game, side, (heading + 1) % 4));
  });

/** Whether a snake that has lost a life comes back within two moves of a cell, or on it. */
export const isNearStart = (game: GameState, cell: CellIndex): boolean =>
  game.snakes.some(({ spawn: { segments, heading } }) => {
    game.searched += segments.length / SKIMMED;
    const ahead = neighbor(game, cellOfSegment(segments[0]!), heading);
    if (cell === ahead || (ahead >= 0 && cell === neighbor(game, ahead, heading))) return true;
    return segments.some((part) => cellOfSegment(part) === cell);
  });

/** A free cell away from the heads where something can be fetched as food could, or `NOWHERE`. */
export const cellToFetchFrom = (
  game: GameState,
  suits: (cell: CellIndex) => boolean = () => true,
): CellIndex =>
  cellAwayFromHeads(game, (cell) => allowsFood(game, cell) && waysOut(game, cell).length > 1 && suits(cell));

export const headsOf = (game: Game): CellIndex[] =>
  game.snakes.filter(({ lives }) => lives).map((snake) => cellAt(snake, 0));
