import { DOWN, type Heading, RIGHT, UP } from './direction';
import { branchOf, randomBelow, type RandomSource } from './random';
import type { Cell } from '../rules/rules';
import type { CellIndex, Game, GameState } from './state';
import { freeCellOfVersion1, isVersion1 } from './version1';

/** The low bits of a cell count the segments on it: more than one only where a mode lets bodies cross. */
export const BODY = 7;
export const ITEM = 8;
export const WALL = 16;
/** Set beside `WALL` on a wall that will go again. */
export const BRITTLE = 32;
export const PORTAL = 64;
/** Floor that no snake can get to. */
export const SEALED = 128;
/** A tile keeps the cell from being free. */
export const TILE = 256;

/** Stands for a place beyond a solid edge, or for no cell at all. */
export const NOWHERE = -1;

/** After this many draws in vain, it is time to see whether any cell will do at all. */
const DRAWS_BEFORE_DOUBT = 100;

export const indexOf = ({ width }: Game, { x, y }: Cell): CellIndex => y * width + x;

export const cellOf = ({ width }: Game, index: CellIndex): Cell => ({
  x: index % width,
  y: Math.floor(index / width),
});

/** Every change to the grid comes through here, to keep the count of free cells. */
export function addToCell(game: GameState, cell: CellIndex, amount: number): void {
  const before = game.grid[cell]!;
  game.grid[cell] = before + amount;
  if (!before) game.free--;
  if (!(before + amount)) game.free++;
}

function adjacent({ width, height, wraps }: Game, cell: CellIndex, heading: Heading): CellIndex {
  if (heading === UP) {
    if (cell >= width) return cell - width;
    return wraps ? cell + width * (height - 1) : NOWHERE;
  }
  if (heading === DOWN) {
    if (cell + width < width * height) return cell + width;
    return wraps ? cell % width : NOWHERE;
  }
  if (heading === RIGHT) {
    if ((cell + 1) % width) return cell + 1;
    return wraps ? cell + 1 - width : NOWHERE;
  }
  if (cell % width) return cell - 1;
  return wraps ? cell + width - 1 : NOWHERE;
}

/** The cell one move away, through a wrapping edge and any portals, or `NOWHERE` beyond a solid edge. */
export function neighbor(game: Game, cell: CellIndex, heading: Heading): CellIndex {
  let next = adjacent(game, cell, heading);
  while (next >= 0 && game.grid[next]! & PORTAL) next = adjacent(game, game.portals.get(next)!, heading);
  return next;
}

/**
 * The first cell of a random sequence that is free and `suits`, or `NOWHERE` if none does. So each such cell is
 * equally likely, and two boards get the same one unless it is taken on one of them.
 */
export function drawFreeCell(
  game: GameState,
  source: RandomSource,
  suits?: (cell: CellIndex) => boolean,
): CellIndex {
  const { grid } = game;
  const willDo = (cell: CellIndex): boolean => {
    game.searched++;
    return !grid[cell] && (!suits || suits(cell));
  };
  for (let draws = 1; ; draws++) {
    const cell = randomBelow(source, grid.length);
    if (willDo(cell)) return cell;
    if (draws === DRAWS_BEFORE_DOUBT && !grid.some((_, other) => willDo(other))) return NOWHERE;
  }
}

/** Each free cell that `suits` is equally likely. Gives `NOWHERE` if there is none. */
export function randomFreeCell(game: GameState, suits?: (cell: CellIndex) => boolean): CellIndex {
  if (!game.free) return NOWHERE;
  return isVersion1(game) && !suits ? freeCellOfVersion1(game) : drawFreeCell(game, branchOf(game), suits);
}
