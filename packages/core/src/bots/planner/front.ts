/** The most routes that a beam can keep. */
export const WIDEST = 24;

const BINS = 32;

/** The ends of routes of one length, a column per field. */
export class Front {
  size = 0;
  readonly cell = new Int32Array(2 * WIDEST);
  /** The place of the route that it extends, in the front before this one. */
  readonly parent = new Int32Array(2 * WIDEST);
  /** Its last step in the tree of all steps. */
  readonly lastStep = new Int32Array(2 * WIDEST);
  /** Its set in `Footprints`. */
  readonly footprint = new Int32Array(2 * WIDEST);
  /** The nearest that it has been to the food. To rank by this keeps detours alive. */
  readonly nearest = new Int32Array(2 * WIDEST);
  /** The move on which the last barrier that it crossed opens. */
  readonly deadline = new Int32Array(2 * WIDEST);
  readonly cost = new Float64Array(2 * WIDEST);
  /** Its cost so far, and a guess at the rest. */
  readonly rank = new Float64Array(2 * WIDEST);
  /** The places of the routes that `prune` kept. */
  readonly kept = new Int32Array(WIDEST);
  keptCount = 0;
  readonly #bins = new Int32Array(BINS);

  /** Keeps the best `width` routes that rank within `margin` of `best`. Counting into bins saves a sort. */
  prune(width: number, best: number, margin: number): void {
    const { rank, size, kept } = this;
    const scale = BINS / margin;
    let lastBin = BINS;
    let roomInLast = 0;
    if (size > width) {
      const bins = this.#bins;
      for (let bin = 0; bin < BINS; bin++) bins[bin] = 0;
      for (let route = 0; route < size; route++) {
        const bin = ((rank[route]! - best) * scale) | 0;
        if (bin < BINS) bins[bin]!++;
      }
      for (lastBin = 0, roomInLast = width; lastBin < BINS && bins[lastBin]! <= roomInLast; lastBin++) {
        roomInLast -= bins[lastBin]!;
      }
      if (lastBin === BINS) roomInLast = 0;
    }
    let count = 0;
    for (let route = 0; route < size; route++) {
      const bin = ((rank[route]! - best) * scale) | 0;
      if (bin < lastBin || (bin === lastBin && roomInLast-- > 0)) kept[count++] = route;
    }
    this.keptCount = count;
  }
}
