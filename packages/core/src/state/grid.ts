import { DOWN, type Heading, RIGHT, UP } from './direction';
import { randomBelow } from './random';
import type { Cell } from '../rules/rules';
import type { CellIndex, Game, GameState } from './state';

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

const RANDOM_TRIES = 16;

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

/** Each free cell is equally likely. Gives `NOWHERE` if there is none. */
export function randomFreeCell(game: GameState): CellIndex {
  const { grid, free } = game;
  if (!free) return NOWHERE;
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const cell = randomBelow(game, grid.length);
    if (!grid[cell]) return cell;
  }
  // On a crowded board, counting is quicker than guessing.
  let cell = grid.indexOf(0);
  for (let skip = randomBelow(game, free); skip > 0; skip--) cell = grid.indexOf(0, cell + 1);
  return cell;
}

/**
 * Marks the floor that no snake can get to, so that it gets no food and a win does not need it.
 * While there is no snake yet, the largest region stays open.
 */
export function sealUnreachable(game: GameState): void {
  const { grid } = game;
  const regions: CellIndex[][] = [];
  let largest: CellIndex[] = [];
  const seal = (cell: CellIndex): boolean => {
    const isNew = cell >= 0 && grid[cell]! <= BODY;
    if (isNew) addToCell(game, cell, SEALED);
    return isNew;
  };
  for (let first = 0; first < grid.length; first++) {
    if (!seal(first)) continue;
    const region = [first];
    for (const cell of region) {
      for (let heading = 0; heading < 4; heading++) {
        const next = neighbor(game, cell, heading);
        if (seal(next)) region.push(next);
      }
    }
    regions.push(region);
    if (region.length > largest.length) largest = region;
  }
  for (const region of regions) {
    if (game.snakes.length ? region.some((cell) => grid[cell]! & BODY) : region === largest) {
      for (const cell of region) addToCell(game, cell, -SEALED);
    } else game.room -= region.length;
  }
}
