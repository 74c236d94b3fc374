import type { CellIndex } from '../../board';
import type { Streets } from './streets';

/** Spreads along the streets from one cell, a move at a time, and waits wherever the body is in the way. */
export class Flood {
  /** The earliest move on which the last flood could be at each cell; 0 where it stopped short. */
  readonly arrival: Int32Array;
  readonly #queue: Int32Array;
  /** The cell that is waited for on each move, plus 1. The tail leaves only one per move. */
  readonly #awaited: Int32Array;

  constructor(readonly streets: Streets) {
    this.arrival = new Int32Array(streets.area + 1);
    this.#queue = new Int32Array(streets.area + 1);
    this.#awaited = new Int32Array(streets.area + 2);
  }

  /**
   * Floods from `start`, `elapsed` moves into the timetable `opens`, until it has reached `freeCells` cells
   * that were free by then. Gives their mean price, where the nth move on the way to a cell costs
   * `price + n * rise`. Gives up as soon as that is sure to pass `limit`.
   */
  run(
    opens: Int32Array,
    start: CellIndex,
    elapsed: number,
    freeCells: number,
    price = 1,
    rise = 0,
    limit = Infinity,
  ): number {
    const { target, area } = this.streets;
    const arrival = this.arrival.fill(0);
    const awaited = this.#awaited.fill(0);
    const queue = this.#queue;
    const mostTotal = limit * freeCells;
    arrival[area] = 1;
    queue[0] = start;
    let total = 0;
    for (let move = 1, read = 0, written = 1, left = freeCells; left > 0; move++) {
      total += left * (price + move * rise);
      if (total > mostTotal) return Infinity;
      for (const end = written; read < end; read++) {
        const first = 2 * queue[read]!;
        for (let street = first; street < first + 2; street++) {
          const cell = target[street]!;
          if (arrival[cell]) continue;
          const wait = opens[cell]! - elapsed;
          if (wait > move) {
            arrival[cell] = wait;
            awaited[wait] = cell + 1;
          } else {
            arrival[cell] = move;
            queue[written++] = cell;
            if (wait <= 0) left--;
          }
        }
      }
      if (move < awaited.length && awaited[move]) queue[written++] = awaited[move]! - 1;
    }
    return freeCells && total / freeCells;
  }
}
