import type { CellIndex } from '../../board';
import { NEVER, type Timetable } from './timetable';

/** Routes between two cells differ in length by multiples of this, so a finer search gains nothing. */
const STRIDE = 4;

/** Searches backwards from the food, to learn which cells can be part of a route that arrives in time. */
export class Bounds {
  /** The moves from each cell to the food, or `NEVER`. */
  readonly distance: Int32Array;
  readonly #queue: Int32Array;

  constructor(readonly timetable: Timetable) {
    this.distance = new Int32Array(timetable.streets.area + 1);
    this.#queue = new Int32Array(timetable.streets.area);
  }

  /** Fills `distance` for an arrival on move `time`, through no barrier that opens after `lastBarrier`. */
  measure(food: CellIndex, time: number, lastBarrier: number, stopAtHead = false): boolean {
    const { opens, barrier, head, streets } = this.timetable;
    const { incoming } = streets;
    const distance = this.distance.fill(NEVER);
    const queue = this.#queue;
    distance[food] = 0;
    queue[0] = food;
    for (let read = 0, written = 1; read < written; read++) {
      const cell = queue[read]!;
      const moves = distance[cell]! + 1;
      if (moves > time) break;
      for (let side = 2 * cell; side < 2 * cell + 2; side++) {
        const street = incoming[side]!;
        const from = street >> 1;
        if (street < 0 || distance[from] !== NEVER || barrier[street]! > lastBarrier) continue;
        if (from === head && stopAtHead) return true;
        if (opens[from]! > time - moves) continue;
        distance[from] = moves;
        queue[written++] = from;
      }
    }
    return false;
  }

  /** The least time, from `earliest` on, in which the food can be reached with no pocket left sealed. */
  tidyTime(food: CellIndex, earliest: number): number {
    const isEnough = (time: number): boolean => this.measure(food, time, time, true);
    let tooFew = earliest - STRIDE;
    let enough = earliest;
    for (let leap = STRIDE; !isEnough(enough); leap *= 2) [tooFew, enough] = [enough, enough + leap];
    while (enough - tooFew > STRIDE) {
      const middle = (tooFew + enough) / 2;
      if (isEnough(middle)) enough = middle;
      else tooFew = middle;
    }
    return enough;
  }
}
