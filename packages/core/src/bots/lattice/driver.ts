import {
  BODY,
  cellAt,
  type CellIndex,
  type Heading,
  itemAt,
  lengthOf,
  meaningOf,
  type Snake,
} from '../../board';
import type { Game } from '../../index';
import { isPasture } from '../general/graze';
import { bestTargets, isHarmful, nearestTarget } from '../general/targets';
import { Planner } from '../planner/planner';
import { type Fit, headingBetween } from './fit';
import { isSameLattice, type Lattice, onLattice } from './lattice';
import { withShortcuts } from './shortcuts';
import { grandTour, tourTo } from './tour';

/** On a bigger board the planner would take long enough to be seen, so the snake takes plain tours. */
const LARGEST_PLANNED = 64 * 64;

/** Whether the game is, for now, one growing snake on a bare board. Then no move along a street can lose it. */
export const suitsLattice = (game: Game): boolean =>
  !isPasture(game) &&
  game.snakes.length === 1 &&
  !game.wallCount &&
  !game.portals.size &&
  game.items.every((item) => meaningOf(game, item) === 'wanted' && item.heading === undefined) &&
  ![...game.tiles.keys()].some((cell) => isHarmful(game, cell));

/** The spare corner and its stand-in are one cell of the lattice. Picks the one to enter on `move`. */
function cornerCell(game: Game, snake: Snake, { lattice, body }: Fit, move: number): CellIndex {
  const index = body.indexOf(lattice.standIn);
  // A meal keeps the tail in place, so it must have left already, unless that meal wins.
  const eats =
    index < 0 ||
    body.length - index < move ||
    lengthOf(snake) + 1 >= Math.min(game.rules.winLength, game.room);
  return [lattice.standIn, lattice.spare].find((cell) => !!itemAt(game, cell) === eats) ?? lattice.standIn;
}

function turnsAlong(game: Game, snake: Snake, fit: Fit, route: readonly CellIndex[]): Heading[] {
  let from = cellAt(snake, 0);
  return route.map((stop, index) => {
    const cell = stop === fit.lattice.standIn ? cornerCell(game, snake, fit, index + 1) : stop;
    const heading = headingBetween(from, cell);
    from = cell;
    return heading;
  });
}

const oneMoveOn = (fit: Fit): CellIndex[] => grandTour(fit, () => true);

/** One safe move, after which things may look better. */
export const bide = (game: Game, snake: Snake, fit: Fit): Heading[] =>
  turnsAlong(game, snake, fit, oneMoveOn(fit));

/** Steers a snake that lies on a lattice. */
export class Driver {
  #planner: Planner | undefined;

  /** The turns up to the next meal, or until a coil has unrolled. Gives nothing if the coil cannot. */
  drive(game: Game, snake: Snake, fit: Fit): Heading[] | undefined {
    const route = snake.coil ? this.#unroll(game, snake, fit) : this.#toFood(game, fit);
    return route && turnsAlong(game, snake, fit, route);
  }

  /** A coiled tail does not make way, so the snake keeps to a loop that takes in the whole board. */
  #unroll({ grid }: Game, { coil }: Snake, fit: Fit): CellIndex[] | undefined {
    const route = grandTour(fit, (_cell, move) => move === coil);
    return route.some((cell) => grid[cell]! & BODY) ? undefined : route;
  }

  #toFood(game: Game, fit: Fit): CellIndex[] {
    const { lattice, body } = fit;
    const wanted = bestTargets(game, game.snakes[0]!).filter(({ cell }) => !(game.grid[cell]! & BODY));
    if (!wanted.length) return oneMoveOn(fit);
    // Food in the spare corner has to wait while the body lies on its stand-in.
    const cornerTaken = body.includes(lattice.standIn);
    const items = wanted.filter(({ cell }) => !cornerTaken || onLattice(lattice, cell) !== lattice.standIn);
    if (!items.length) return grandTour(fit, (cell) => cell === lattice.standIn);

    const foods = items.map(({ cell }) => onLattice(lattice, cell));
    const planned = game.grid.length <= LARGEST_PLANNED && this.#plannerFor(lattice).plan(body, foods);
    const nearest = onLattice(lattice, nearestTarget(game, body[0]!, items)!.cell);
    return planned || withShortcuts(fit, tourTo(fit, nearest));
  }

  #plannerFor(lattice: Lattice): Planner {
    if (!this.#planner || !isSameLattice(this.#planner.lattice, lattice)) {
      this.#planner = new Planner(lattice);
    }
    return this.#planner;
  }
}
