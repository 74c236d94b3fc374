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
   * At `2 * cell + way`, the roundabout that a snake would circle by always taking that way: a 2 × 2 block, a
   * block set off diagonally from those, or the border.
   */
  readonly roundabout: Int32Array;
  /** The roundabout that each street newly enters. Roundabout 0 stands for none. */
  readonly entered: Int32Array;
  readonly roundaboutCount: number;
}

export function streetsOf(lattice: Lattice): Streets {
  const area = lattice.width * lattice.height;
  const target = new Int32Array(2 * area).fill(area);
  const incoming = new Int32Array(2 * area).fill(-1);
  const sibling = new Int32Array(area).fill(area);
  const roundabout = new Int32Array(2 * area);
  const entered = new Int32Array(2 * area);
  let roundaboutCount = 1;

  const addStreet = (cell: number, way: Way): void => {
    const next = exit(lattice, cell, way);
    target[2 * cell + way] = next;
    incoming[2 * next + way] = 2 * cell + way;
  };
  const traceRoundabout = (start: number, way: Way): void => {
    if (roundabout[2 * start + way]) return;
    for (let cell = start; !roundabout[2 * cell + way]; cell = exit(lattice, cell, way)) {
      roundabout[2 * cell + way] = roundaboutCount;
    }
    roundaboutCount++;
  };

  for (let cell = 0; cell < area; cell++) {
    if (cell === lattice.spare) continue;
    traceRoundabout(cell, AROUND);
    traceRoundabout(cell, ACROSS);
    addStreet(cell, AROUND);
    if (siblingOf(lattice, cell) === cell) continue;
    sibling[cell] = siblingOf(lattice, cell);
    addStreet(cell, ACROSS);
  }
  target.forEach((next, street) => {
    if (sibling[street >> 1] !== area) entered[street] = roundabout[2 * next + 1 - (street & 1)]!;
  });
  return { lattice, area, target, incoming, sibling, roundabout, entered, roundaboutCount };
}
