import type { CellIndex } from '../../board';
import type { Streets } from './streets';

/** Later than any move of a route. */
export const NEVER = 1e9;

/** When the tail will have cleared each part of the board. The next move is move 1. */
export class Timetable {
  head: CellIndex = 0;
  length = 0;
  /** The first move on which each cell can be entered, or 0 if it is free. */
  readonly opens: Int32Array;
  /**
   * For each street, the move on which the body leaves the roundabout that it enters. To enter sooner closes a
   * loop of body, which seals off a pocket until then. Running alongside the body closes nothing.
   */
  readonly barrier: Int32Array;
  readonly #roundaboutOpens: Int32Array;

  constructor(readonly streets: Streets) {
    this.opens = new Int32Array(streets.area + 1);
    this.barrier = new Int32Array(2 * streets.area);
    this.#roundaboutOpens = new Int32Array(streets.roundaboutCount);
  }

  read(body: Int32Array): void {
    const { area, roundabout, entered, sibling } = this.streets;
    const { opens, barrier } = this;
    const roundaboutOpens = this.#roundaboutOpens.fill(0);
    this.head = body[0]!;
    this.length = body.length;
    opens.fill(0);
    opens[area] = NEVER;
    for (let move = 1; move <= body.length; move++) {
      const cell = body[body.length - move]!;
      opens[cell] =
        roundaboutOpens[roundabout[2 * cell]!] =
        roundaboutOpens[roundabout[2 * cell + 1]!] =
          move;
    }
    for (let street = 0; street < barrier.length; street++) {
      const move = roundaboutOpens[entered[street]!]!;
      barrier[street] = move === opens[sibling[street >> 1]!] ? 0 : move;
    }
  }
}
