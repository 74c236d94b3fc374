import { ACROSS, AROUND, exit, type Lattice, siblingOf, type Way } from '../lattice/lattice';

/**
 * A lattice as tables, for the planner's inner loops. A street is one move: `2 * cell + way`. Where a cell
 * has one exit, its `ACROSS` street leads to `area`, a cell beyond the board that never opens.
 */
export interface Streets {
  readonly lattice: Lattice;
  readonly area: number;
  /** The cell that each street leads to. */
  readonly target: Int32Array;
  /** At `2 * cell` and the place after it, the streets that lead to the cell, or -1. */
  readonly incoming: Int32Array;
  /** `area` for a cell that has none. */
  readonly sibling: Int32Array;
  /**
   * At `2 * cell + way`, the ring that a snake would circle by always taking that way: a 2 × 2 block, a
   * block set off diagonally from those, or the border.
   */
  readonly ring: Int32Array;
  /** The ring that each street newly enters. Ring 0 stands for none. */
  readonly entered: Int32Array;
  readonly ringCount: number;
}

export function streetsOf(lattice: Lattice): Streets {
  const area = lattice.width * lattice.height;
  const target = new Int32Array(2 * area).fill(area);
  const incoming = new Int32Array(2 * area).fill(-1);
  const sibling = new Int32Array(area).fill(area);
  const ring = new Int32Array(2 * area);
  const entered = new Int32Array(2 * area);
  let ringCount = 1;

  const addStreet = (cell: number, way: Way): void => {
    const next = exit(lattice, cell, way);
    target[2 * cell + way] = next;
    incoming[2 * next + way] = 2 * cell + way;
  };
  const traceRing = (start: number, way: Way): void => {
    if (ring[2 * start + way]) return;
    for (let cell = start; !ring[2 * cell + way]; cell = exit(lattice, cell, way)) {
      ring[2 * cell + way] = ringCount;
    }
    ringCount++;
  };

  for (let cell = 0; cell < area; cell++) {
    if (cell === lattice.spare) continue;
    traceRing(cell, AROUND);
    traceRing(cell, ACROSS);
    addStreet(cell, AROUND);
    if (siblingOf(lattice, cell) === cell) continue;
    sibling[cell] = siblingOf(lattice, cell);
    addStreet(cell, ACROSS);
  }
  target.forEach((next, street) => {
    if (sibling[street >> 1] !== area) entered[street] = ring[2 * next + 1 - (street & 1)]!;
  });
  return { lattice, area, target, incoming, sibling, ring, entered, ringCount };
}
