import type { CellIndex } from '../../board';
import type { Fit } from './fit';
import { ACROSS, exit, siblingOf } from './lattice';

const CROSSES = ACROSS;
const MINE = 2;
const WANTED = 4;

/**
 * If each pair of siblings agrees on a way, the board falls into loops. The body settles the pairs that it
 * has passed, so it lies on one loop, and can follow that for ever. Switching a pair that has one cell on
 * that loop and one on another joins the two. A tour is a walk that does so as it goes.
 */
class Tour {
  readonly #fit: Fit;
  readonly #flags: Uint8Array;
  cell: CellIndex;

  constructor(fit: Fit) {
    const { lattice, body } = fit;
    this.#fit = fit;
    this.#flags = new Uint8Array(lattice.width * lattice.height);
    this.cell = body[0]!;
    for (let index = 1; index < body.length; index++) {
      if (this.#after(body[index]!) !== body[index - 1]) this.#switchPair(body[index]!);
    }
    this.markLoop(this.cell, MINE);
  }

  #switchPair(cell: CellIndex): void {
    this.#flags[cell]! ^= CROSSES;
    this.#flags[siblingOf(this.#fit.lattice, cell)]! ^= CROSSES;
  }

  #after(cell: CellIndex): CellIndex {
    return exit(this.#fit.lattice, cell, this.#flags[cell]! & CROSSES);
  }

  isMine(cell: CellIndex): boolean {
    return !!(this.#flags[cell]! & MINE);
  }

  markLoop(start: CellIndex, flag: number): void {
    for (let cell = start; !(this.#flags[cell]! & flag); cell = this.#after(cell)) this.#flags[cell]! |= flag;
  }

  /** Moves on by one cell, into the loop alongside if that is wanted. */
  advance(wantsAll: boolean): CellIndex {
    const { cell } = this;
    const other = exit(this.#fit.lattice, cell, (this.#flags[cell]! & CROSSES) ^ CROSSES);
    if (!this.isMine(other) && (wantsAll || this.#flags[other]! & WANTED)) {
      this.markLoop(other, MINE);
      this.#switchPair(cell);
    }
    return (this.cell = this.#after(cell));
  }
}

/** Always reaches `goal`, by joining the loops that lie on a line from there to the snake's own. */
export function tourTo(fit: Fit, goal: CellIndex): CellIndex[] {
  const { width, spare } = fit.lattice;
  const tour = new Tour(fit);
  const head = tour.cell;
  for (let cell = goal; !tour.isMine(cell);) {
    if (cell !== spare) tour.markLoop(cell, WANTED);
    const dx = (head % width) - (cell % width);
    cell += dx ? Math.sign(dx) : Math.sign(head - cell) * width;
  }
  const route: CellIndex[] = [];
  while (tour.cell !== goal) route.push(tour.advance(false));
  return route;
}

/** Joins every loop that it passes, which keeps the tail as far ahead as can be. */
export function grandTour(fit: Fit, isEnd: (cell: CellIndex, move: number) => boolean): CellIndex[] {
  const tour = new Tour(fit);
  const route: CellIndex[] = [];
  do route.push(tour.advance(true));
  while (!isEnd(tour.cell, route.length));
  return route;
}
