import { minBy } from 'es-toolkit/array';
import { BODY, canTurn, cellAt, type CellIndex, type Heading, type Snake } from '../../board';
import type { Game } from '../../index';
import { ACROSS, AROUND, exit, type Lattice, latticesOf, leadsTo, onLattice } from './lattice';

/** A snake that lies along the streets of a lattice. */
export interface Fit {
  readonly lattice: Lattice;
  /** Cells of the lattice, head first. */
  readonly body: Int32Array;
}

/** The heading from a cell to one beside it, not counting wrapping edges. */
export function headingBetween(from: CellIndex, to: CellIndex): Heading {
  if (Math.abs(to - from) === 1) return to > from ? 1 : 3;
  return to > from ? 2 : 0;
}

/** A snake of one cell lies along any street, but may face against it and cannot turn straight back. */
function canTakeExits(lattice: Lattice, snake: Snake): boolean {
  const head = cellAt(snake, 0);
  return [AROUND, ACROSS].every((way) => {
    const next = exit(lattice, onLattice(lattice, head), way);
    const choices = next === lattice.standIn ? [next, lattice.spare] : [next];
    return choices.every((cell) => canTurn(snake, headingBetween(head, cell)));
  });
}

function bodyOn(lattice: Lattice, { grid }: Game, snake: Snake): Int32Array | undefined {
  if (lattice.spare >= 0 && grid[lattice.spare]! & BODY && grid[lattice.standIn]! & BODY) return;
  const body = new Int32Array(snake.size);
  for (let index = 0; index < body.length; index++) {
    const cell = cellAt(snake, index);
    body[index] = onLattice(lattice, cell);
    if ((grid[cell]! & BODY) > 1 || (index && !leadsTo(lattice, body[index]!, body[index - 1]!))) return;
  }
  return body;
}

/** The lattice that most of a snake lies along, and the share of its links that do. */
export function nearestLattice(game: Game, snake: Snake): { lattice: Lattice; share: number } {
  const shares = latticesOf(game.width, game.height).map((lattice) => {
    let links = 0;
    for (let index = 1; index < snake.size; index++) {
      if (leadsTo(lattice, cellAt(snake, index), cellAt(snake, index - 1))) links++;
    }
    return { lattice, share: links / Math.max(snake.size - 1, 1) };
  });
  return minBy(shares, ({ share }) => -share)!;
}

/** The first lattice that the whole snake lies along, if any. */
export function fitOf(game: Game, snake: Snake): Fit | undefined {
  for (const lattice of latticesOf(game.width, game.height)) {
    const body = canTakeExits(lattice, snake) && bodyOn(lattice, game, snake);
    if (body) return { lattice, body };
  }
}
