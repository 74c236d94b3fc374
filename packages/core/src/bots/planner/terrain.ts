import type { Timetable } from './timetable';
import type { Weights } from './weights';

/** Density is taken over a square that reaches this far from its middle. */
const REACH = 3;
/** Remoteness counts up to this many moves. */
const FURTHEST = 150;
/** An ordinary cell has about these, and is given no cost for them. */
const USUAL_DENSITY = 0.25;
const USUAL_OFFSET = 0.7;

/** How far each cell is from the food, for a snake that has just eaten it. */
interface Remoteness {
  /** 0 where unknown. */
  readonly moves: Int32Array;
  readonly mean: number;
}

/**
 * What it costs to lay the body on each cell. Cheap cells are those that leave the free space in one lump.
 */
export class Terrain {
  readonly cost: Float64Array;
  /** A summed-area table of how long the body stays on each cell. */
  readonly #sums: Int32Array;

  constructor(readonly timetable: Timetable) {
    const { area, lattice } = timetable.streets;
    this.cost = new Float64Array(area);
    this.#sums = new Int32Array((lattice.width + 1) * (lattice.height + 1));
  }

  /** Judges the board as it will be on move `time`. */
  survey(time: number, remoteness: Remoteness, weights: Weights): void {
    this.cost.fill(weights.step);
    this.#favourDense(time, weights);
    this.#favourOutskirts(time, weights);
    this.#favourRemote(time, remoteness, weights);
  }

  /** Body that is laid among young body leaves at about the same time, and so frees one lump. */
  #favourDense(time: number, { density, stale }: Weights): void {
    const { opens, length, streets } = this.timetable;
    const { width, height } = streets.lattice;
    const { cost } = this;
    const sums = this.#sums;
    const stride = width + 1;
    const staleMoves = Math.round(stale * length);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0, rowSum = 0; x < width; x++, cell++) {
        if (opens[cell]! > time) rowSum += opens[cell]! - time - staleMoves;
        sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1]! + rowSum;
      }
    }

    const usual = USUAL_DENSITY - stale / 2;
    for (let y = 0, cell = 0; y < height; y++) {
      const top = Math.max(y - REACH, 0);
      const bottom = Math.min(y + REACH + 1, height);
      for (let x = 0; x < width; x++, cell++) {
        const left = Math.max(x - REACH, 0);
        const right = Math.min(x + REACH + 1, width);
        const sum =
          sums[bottom * stride + right]! -
          sums[bottom * stride + left]! -
          sums[top * stride + right]! +
          sums[top * stride + left]!;
        cost[cell]! -= density * (sum / (length * (bottom - top) * (right - left)) - usual);
      }
    }
  }

  /** The free space should shrink from the outside in, and stay away from the edges. */
  #favourOutskirts(time: number, { outskirts, centre, border }: Weights): void {
    const { opens, streets } = this.timetable;
    const { width, height } = streets.lattice;
    const { cost } = this;
    let freeCells = 0;
    let sumX = 0;
    let sumY = 0;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        if (opens[cell]! > time) continue;
        freeCells++;
        sumX += x;
        sumY += y;
      }
    }

    const middleX = ((1 - centre) * sumX) / freeCells + (centre * (width - 1)) / 2;
    const middleY = ((1 - centre) * sumY) / freeCells + (centre * (height - 1)) / 2;
    const perCell = 4 / (width + height);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const offset = perCell * Math.sqrt((x - middleX) * (x - middleX) + (y - middleY) * (y - middleY));
        const onBorder = !x || !y || x === width - 1 || y === height - 1;
        cost[cell]! -= outskirts * (offset - USUAL_OFFSET) + (onBorder ? border : 0);
      }
    }
  }

  /** No food can appear under the body, so it should cover the cells that would be slow to reach. */
  #favourRemote(time: number, { moves, mean }: Remoteness, { remote }: Weights): void {
    const { opens } = this.timetable;
    const { cost } = this;
    const perMove = remote / FURTHEST;
    for (let cell = 0; cell < cost.length; cell++) {
      if (moves[cell] && opens[cell]! <= time)
        cost[cell]! -= perMove * Math.min(moves[cell]! - mean, FURTHEST);
    }
  }
}
